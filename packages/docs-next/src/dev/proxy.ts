import { request as send, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { pipeline, type Duplex } from 'node:stream';

const host = '127.0.0.1';

/** Passes a request on to Next: for another `path`, and answered with another `status`, if given. */
export function proxyRequest(
  port: number,
  request: IncomingMessage,
  response: ServerResponse,
  { path = request.url, status }: { path?: string; status?: number } = {},
): void {
  const { method, headers } = request;
  // No pool: a busy Next closes an idle connection late, just as a request is sent on it.
  const upstream = send({ host, port, path, method, headers, agent: false }, (reply) => {
    // Newer versions of Node throw when asked to pipe to a reader who has left.
    if (response.destroyed) return void reply.destroy();
    response.writeHead(status ?? reply.statusCode ?? 502, reply.headers);
    pipeline(reply, response, () => {});
  });
  upstream.on('error', () => {
    if (response.headersSent) response.destroy();
    else response.writeHead(503, { refresh: '1' }).end('Next.js is restarting.');
  });
  request.pipe(upstream);
}

/** Passes on the WebSocket that carries hot updates. */
export function proxyUpgrade(
  port: number,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): void {
  if (socket.destroyed) return;
  const headers = request.rawHeaders.map((text, index) => text + (index % 2 ? '\r\n' : ': '));
  const upstream = connect(port, host);
  upstream.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
  upstream.write(head);
  pipeline(socket, upstream, socket, () => {});
}
