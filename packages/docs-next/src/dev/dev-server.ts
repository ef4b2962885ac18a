import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CompiledSite } from '@vitrine/docs-content';
import { getHref, parseRoute, type SiteModel } from '@vitrine/docs-core';
import { lookup } from 'mrmime';
import { generate, type Generated } from '../generate/generate.js';
import { FRAME_PATH } from '../project/frame-path.js';
import { locateProject } from '../project/project.js';
import { NOT_FOUND_PATH, WANT_DEMOS_PATH } from '../project/site-data.js';
import { proxyRequest, proxyUpgrade } from './proxy.js';
import { createStamper } from './stamp.js';
import { startNext } from './start-next.js';

/** Long enough for a request that is already waiting to come first. */
const WARM_UP_AFTER_MS = 100;
/** How long a restart waits for the answers that Next is still giving. */
const DRAIN_MS = 10_000;

export interface DevServer {
  /** Answers for a page, a generated file or a file of Next's. `path` is decoded, with no base path. */
  handle(path: string, request: IncomingMessage, response: ServerResponse): Promise<void>;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void>;
  /**
   * Shows a newer compilation in the open pages, with messages over them: by a page's `href`, and
   * under `''` over all.
   */
  update(site: CompiledSite, errors?: Record<string, string>): Promise<void>;
  /** Shows a message over the open pages, until the next update. */
  fail(message: string): void;
  close(): Promise<void>;
}

/**
 * Runs Next on a compiled site, behind whichever HTTP server calls `handle` and `upgrade`. Given a
 * promise, it loads Next while the site is still being compiled.
 */
export async function startDevServer(
  root: string,
  firstSite: CompiledSite | Promise<CompiledSite>,
): Promise<DevServer> {
  let project = await locateProject(root, 'dev');
  const next = startNext(project);
  let site: CompiledSite;
  let errors: Record<string, string> = {};
  let generated: Generated;
  /** A page's text shows first, and its demos are bundled once the reader nears one. */
  const wanted = new Set<string>();
  let pings = 0;
  const getStamp = createStamper();
  const write = () => (generated = generate(project, site, { errors, wanted, pings, getStamp }));
  try {
    site = await firstSite;
    write();
    await next.getPort();
  } catch (error) {
    await next.stop();
    throw error;
  }

  const answering = new Set<Promise<unknown>>();
  const getRules = () => (site.sites[0] as SiteModel).routes;

  /** The way to the not-found page, if no page is at `url`. */
  function findFallback(url: string) {
    const { path, language } = parseRoute(url, getRules());
    const exists = site.pages.some(
      (page) => page.language === language && page.path === path && page.kind !== 'not-found',
    );
    return exists || path === FRAME_PATH
      ? undefined
      : { path: getHref(NOT_FOUND_PATH, language, getRules()), status: 404 };
  }

  // Next compiles the shell for its first request, which need not wait for a reader, or for a page.
  const warmUp = setTimeout(async () => {
    const rules = getRules();
    const path = getHref(NOT_FOUND_PATH, rules.languages[0] ?? '', rules);
    await fetch(`http://127.0.0.1:${await next.getPort()}${path}`)
      .then((response) => response.text())
      .catch(() => {});
  }, WARM_UP_AFTER_MS);

  return {
    async handle(path, request, response) {
      if (path === WANT_DEMOS_PATH) {
        if (request.url?.endsWith('?ping')) pings += 1;
        else for (const { id } of site.modules) wanted.add(id);
        write();
        response.writeHead(204).end();
        return;
      }
      const index = `${path.replace(/\/$/, '')}/index.html`;
      const asset = generated.assets.find((each) => each.path === path || each.path === index);
      if (asset) {
        const body = await asset.read();
        const charset = typeof body === 'string' ? '; charset=utf-8' : '';
        const type = (lookup(asset.path) ?? 'application/octet-stream') + charset;
        response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
        return;
      }
      clearTimeout(warmUp);
      const internal = /^\/(_next\/|__nextjs)/.test(path);
      const fallback = internal ? undefined : findFallback(request.url ?? '/');
      const answered: Promise<unknown> = finished(response)
        .catch(() => {})
        .then(() => answering.delete(answered));
      answering.add(answered);
      proxyRequest(await next.getPort(), request, response, fallback);
    },
    async upgrade(request, socket, head) {
      proxyUpgrade(await next.getPort(), request, socket, head);
    },
    async update(nextSite, nextErrors = {}) {
      const before = JSON.stringify(generated.nextOptions);
      site = nextSite;
      errors = nextErrors;
      write();
      // The bundler's folder only widens, so that no page that is dropped restarts Next.
      ({ project } = generated.nextOptions);
      if (JSON.stringify(generated.nextOptions) === before) return;
      await Promise.race([Promise.all(answering), sleep(DRAIN_MS, null, { ref: false })]);
      await next.stop();
      await next.getPort();
    },
    fail(message) {
      errors = { '': message };
      write();
    },
    close() {
      clearTimeout(warmUp);
      return next.stop();
    },
  };
}
