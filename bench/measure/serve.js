import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

const CONTENT_TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
const KINDS = { '.html': 'html', '.js': 'js', '.mjs': 'js', '.css': 'css' };
const ALREADY_COMPRESSED = /\.(avif|gif|jpe?g|mp4|png|webm|webp|woff2?)$/;

const isFile = (path) => existsSync(path) && statSync(path).isFile();

/** The file a static host would serve for a URL, or undefined. Never outside `root`. */
function findFile(root, url) {
  try {
    const path = resolve(join(root, decodeURIComponent(url.split('?')[0])));
    return [path, `${path}.html`, join(path, 'index.html')].find(
      (file) => file.startsWith(root + sep) && isFile(file),
    );
  } catch {
    return undefined; // Malformed percent-encoding.
  }
}

/** Browsers mark prefetches with Sec-Purpose or Purpose; Next.js has its own headers. */
function isPrefetch({ headers, method }) {
  return (
    /prefetch/.test(headers['sec-purpose'] ?? headers.purpose ?? '') ||
    'next-router-prefetch' in headers ||
    'next-router-segment-prefetch' in headers ||
    method === 'HEAD' // A statically exported Next.js site probes a link before prefetching it.
  );
}

/** Serves `root` on loopback (HTTP/1.1, gzip level 6), recording each distinct request in `log`. */
export async function serve(root) {
  const log = new Map();
  const bodies = new Map();
  const server = createServer((request, response) => {
    const { method, url } = request;
    const file = findFile(root, url);
    const entry = {
      method,
      url,
      status: file ? 200 : 404,
      kind: 'other',
      bytes: 0,
      prefetch: isPrefetch(request),
    };
    // If a URL is both prefetched and used, the page needs it.
    const key = `${method} ${url}`;
    if (!entry.prefetch || !log.has(key)) log.set(key, entry);
    if (!file) return response.writeHead(404).end();

    const gzip = !ALREADY_COMPRESSED.test(file);
    if (!bodies.has(file))
      bodies.set(file, gzip ? gzipSync(readFileSync(file)) : readFileSync(file));
    const body = bodies.get(file);
    entry.kind = KINDS[extname(file)] ?? 'other';
    entry.bytes = method === 'HEAD' ? 0 : body.length;
    response.writeHead(200, {
      'content-type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
      'content-length': body.length,
      'cache-control': 'max-age=600',
      ...(gzip && { 'content-encoding': 'gzip' }),
    });
    response.end(body);
  });
  await new Promise((done, fail) => server.once('error', fail).listen(0, '127.0.0.1', done));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    log,
    close: () => server.close().closeAllConnections(),
  };
}
