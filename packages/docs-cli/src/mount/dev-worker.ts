// The process that runs `vitrine dev` behind an app. It tells the app its origin, and ends with it.
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArguments } from '../arguments.js';
import { dev } from '../commands/dev.js';

const [root = '', basePath = ''] = process.argv.slice(2);
process.on('disconnect', () => process.exit());

/**
 * Whether the app's router is following a `<Link>` to the docs. In development both have the same build
 * id, so it would take our data for its own. Any other answer makes it load the whole page.
 */
function isFromAppRouter({ headers: { rsc, referer = '' } }: IncomingMessage) {
  const from = URL.canParse(referer) ? new URL(referer).pathname : '';
  return rsc !== undefined && !from.startsWith(`${basePath}/`);
}

await dev(parseArguments(['dev', root, '--port', '0']), {
  basePath,
  wrap: (handler) => (request, response) => {
    if (isFromAppRouter(request)) return void response.end();
    // The receiver compares a post's origin with the host that the reader sees.
    request.headers.host = request.headers['x-forwarded-host']?.toString() ?? request.headers.host;
    handler(request, response);
  },
  onListening(server) {
    // While it compiles, it would close an idle connection late, just as the app sends a request on it.
    server.keepAliveTimeout = 0;
    process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  },
});
