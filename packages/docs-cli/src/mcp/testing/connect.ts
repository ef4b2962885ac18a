import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer, type RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { compileSite } from '@vitrine/docs-content';
import { onTestFinished } from 'vitest';
import { createServer } from '../create-server.js';
import { followSite } from '../site/follow-site.js';
import { locate } from '../source/locate.js';

export type Files = Record<string, string>;

export function writeFiles(folder: string, files: Files): string {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

const createFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'vitrine-mcp-')));

export function createTempFolder(files: Files = {}): string {
  const folder = createFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}

/** The JSON files and twins that a build would write, by path. */
export async function compileFiles(sources: Files): Promise<Files> {
  const root = writeFiles(createFolder(), sources);
  try {
    const { assets } = await compileSite({ root });
    const files = assets
      .filter(({ path }) => /\.(json|md)$/.test(path))
      .map(async ({ path, read }) => [path, String(await read())]);
    return Object.fromEntries(await Promise.all(files));
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** A server on loopback, with the paths that it has been asked for. */
export async function listen(
  answer: RequestListener,
): Promise<{ origin: string; asked: string[] }> {
  const asked: string[] = [];
  const server = createHttpServer((request, response) => {
    asked.push(request.url);
    answer(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { origin: `http://127.0.0.1:${server.address().port}`, asked };
}

/** Gives a function that calls a tool through the official client. A failure starts with `Error: `. */
export async function connect(
  where: string,
): Promise<(tool: string, input?: object) => Promise<string>> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await createServer(followSite(locate(where)), 'Kit', '0').connect(far);
  const client = new Client({ name: 'test', version: '0' });
  await client.connect(near);
  onTestFinished(() => client.close());
  return async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return (isError ? 'Error: ' : '') + content[0].text;
  };
}
