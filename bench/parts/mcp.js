import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { REPO } from '../install.js';
import { medianOf } from '../measure/median.js';

const RUNS = 5;
const BIN = join(REPO, 'packages/docs-cli/bin/vitrine.js');

/** From the start of the process to the end of `work`. */
async function time(work) {
  const client = new Client({ name: 'bench', version: '0' });
  const server = { command: process.execPath, args: [BIN, 'mcp', join(REPO, 'apps/site')] };
  const start = performance.now();
  await client.connect(new StdioClientTransport({ ...server, stderr: 'ignore' }));
  const result = await work(client);
  const actionMs = performance.now() - start;
  await client.close();
  if (result.isError) throw new Error(result.content[0].text);
  return { actionMs };
}

/** How soon `vitrine mcp` answers the official client, on the built MUI X site. */
export async function measureMcp({ record }) {
  const search = { name: 'search', arguments: { query: 'pin a column' } };
  for (const [name, work] of [
    ['Start, and list the tools', (client) => client.listTools()],
    ['Start, and search', (client) => client.callTool(search)],
  ]) {
    await record(name, () => medianOf(RUNS, () => time(work)));
  }
}
