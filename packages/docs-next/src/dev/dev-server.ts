import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { CompiledSite } from '@vitrine/docs-content';
import { getHref, parseRoute } from '@vitrine/docs-core';
import { lookup } from 'mrmime';
import { generate, getDataFile, writeBuildError, writePage } from '../generate/generate.js';
import { locateProject } from '../generate/project.js';
import { NOT_FOUND_PATH } from '../routes/site-data.js';
import { proxyRequest, proxyUpgrade } from './proxy.js';
import { startNext } from './start-next.js';

export interface DevServer {
  /** Answers for a page, a generated file or a file of Next's. `path` is decoded, with no base path. */
  handle(path: string, request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void>;
  /** Shows a newer compilation in the open pages. */
  update(site: CompiledSite): Promise<void>;
  /** Shows a message over the open pages, until the next update. */
  fail(message: string): void;
  close(): Promise<void>;
}

/** Runs Next on a compiled site, behind whichever HTTP server calls `handle` and `upgrade`. */
export async function startDevServer(root: string, firstSite: CompiledSite): Promise<DevServer> {
  const project = locateProject(root, 'dev');
  let site = firstSite;
  // A page is written once it is asked for, so an edit does not cost a write of the whole site.
  const opened = new Set<string>();
  let generated = generate(project, site, opened);
  let next = startNext(project);
  await next.port;

  /** Writes the page at `url`. With none there, it writes a not-found page, and gives the way to it. */
  function openPage(url: string) {
    const rules = site.sites[0]?.routes;
    if (!rules) return undefined;
    const { path, language } = parseRoute(url, rules);
    const pages = site.pages.filter((page) => page.language === language);
    const found = pages.find((page) => page.path === path && page.kind !== 'not-found');
    const page = found ?? pages.find(({ kind }) => kind === 'not-found');
    if (page) {
      writePage(project, page);
      opened.add(getDataFile(page));
    }
    return found ? undefined : { path: getHref(NOT_FOUND_PATH, language, rules), status: 404 };
  }

  return {
    async handle(path, request, response) {
      const index = `${path.replace(/\/$/, '')}/index.html`;
      const asset = generated.assets.find((each) => each.path === path || each.path === index);
      if (asset) {
        const body = await asset.read();
        const charset = typeof body === 'string' ? '; charset=utf-8' : '';
        const type = (lookup(asset.path) ?? 'application/octet-stream') + charset;
        response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
        return;
      }
      const internal = /^\/(_next\/|__nextjs)/.test(path);
      const fallback = internal ? undefined : openPage(request.url ?? '/');
      proxyRequest(await next.port, request, response, fallback);
    },
    async upgrade(request, socket, head) {
      proxyUpgrade(await next.port, request, socket, head);
    },
    async update(nextSite) {
      const before = JSON.stringify(generated.nextOptions);
      generated = generate(project, nextSite, opened);
      site = nextSite;
      if (JSON.stringify(generated.nextOptions) === before) return;
      await next.stop();
      next = startNext(project);
      await next.port;
    },
    fail: (message) => writeBuildError(project, generated, message),
    close: () => next.stop(),
  };
}
