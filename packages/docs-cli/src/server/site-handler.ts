import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { logError } from '../terminal/log.js';
import { sendRedirect, sendText } from './send.js';

/** Answers a request within the site. `path` is decoded, and has no base path or query. */
export type SiteRoute = (
  path: string,
  request: IncomingMessage,
  response: ServerResponse,
) => Promise<void>;

function decodePath(url = '') {
  try {
    return url.startsWith('/') ? decodeURIComponent(url.replace(/\?.*/s, '')) : undefined;
  } catch {
    return undefined;
  }
}

/** What `dev` and `preview` share: the base path, malformed addresses, and a route that fails. */
export function createSiteHandler(getBasePath: () => string, route: SiteRoute): RequestListener {
  return (request, response) => {
    const basePath = getBasePath();
    const path = decodePath(request.url);
    response.setHeader('x-content-type-options', 'nosniff');

    if (path === undefined) return sendText(response, 400, 'This is not a valid address.');
    if (basePath && (path === '/' || path === basePath)) {
      return sendRedirect(response, `${encodeURI(basePath)}/`);
    }
    const inside = path.startsWith(`${basePath}/`);
    // Next's development tools are outside any base path.
    if (!inside && !path.startsWith('/__nextjs')) {
      return sendText(response, 404, `Not found. The site is under ${basePath}/.`);
    }
    route(inside ? path.slice(basePath.length) : path, request, response).catch((error) => {
      logError(error);
      if (response.headersSent) response.destroy();
      else sendText(response, 500, 'The server failed. Its terminal says why.');
    });
  };
}
