import type { IncomingMessage, ServerResponse } from 'node:http';
import { posix } from 'node:path';
import compression from 'compression';
import { CACHE_FOR_EVER, CONTENT_ADDRESSED } from '../hosts/routing.js';
import { findFile, sendFile, sendRedirect, sendText } from './send.js';
import type { SiteRoute } from './site-handler.js';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const MAX_SITE_DEPTH = 10;
const LASTING = new RegExp(`/${CONTENT_ADDRESSED}`);

function addFinalSlash(url: string) {
  // Several slashes at the start would make it the address of another host.
  return url.replace(/^[/\\]+/, '/').replace(/(?=\?|$)/, '/');
}

/** The nearest `404.html`: each language and each version has its own. */
async function findNotFound(folder: string, path: string) {
  let found: string | undefined;
  let above = '/';
  for (const segment of path.split('/').slice(0, MAX_SITE_DEPTH)) {
    above = posix.join(above, segment);
    found = (await findFile(folder, `${above}/404.html`)) ?? found;
  }
  return found;
}

/** Serves a folder as a static host would. */
export function serveBuiltSite(folder: string): SiteRoute {
  const compress = compression() as Middleware;

  return async (path, request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.setHeader('allow', 'GET, HEAD');
      return sendText(response, 405, 'This address can only be read.');
    }
    await new Promise<void>((resolve) => compress(request, response, resolve));

    const file = await findFile(folder, path.endsWith('/') ? `${path}index.html` : path);
    if (file) {
      return sendFile(request, response, file, LASTING.test(path) ? CACHE_FOR_EVER : 'no-cache');
    }
    if (await findFile(folder, `${path}/index.html`)) {
      return sendRedirect(response, addFinalSlash(request.url ?? ''));
    }

    const notFound = await findNotFound(folder, path);
    if (!notFound) return sendText(response, 404, 'Not found.');
    response.statusCode = 404;
    delete request.headers.range;
    sendFile(request, response, notFound, 'no-store');
  };
}
