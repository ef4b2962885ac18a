import type { IncomingMessage, ServerResponse } from 'node:http';
import compression from 'compression';
import { findFile, sendFile, sendRedirect, sendText } from './send.js';
import type { SiteRoute } from './site-handler.js';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Files whose names change with their contents. */
const CONTENT_ADDRESSED = /^\/(_next\/static|_vitrine\/[^/]+)\//;

function addFinalSlash(url: string) {
  // Several slashes at the start would make it the address of another host.
  return url.replace(/^[/\\]+/, '/').replace(/(?=\?|$)/, '/');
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
      const lasting = CONTENT_ADDRESSED.test(path);
      const cacheControl = lasting ? 'public, max-age=31536000, immutable' : 'no-cache';
      return sendFile(request, response, file, cacheControl);
    }
    if (await findFile(folder, `${path}/index.html`)) {
      return sendRedirect(response, addFinalSlash(request.url ?? ''));
    }

    const notFound =
      (await findFile(folder, `/${path.split('/')[1]}/404.html`)) ??
      (await findFile(folder, '/404.html'));
    if (!notFound) return sendText(response, 404, 'Not found.');
    response.statusCode = 404;
    delete request.headers.range;
    sendFile(request, response, notFound, 'no-store');
  };
}
