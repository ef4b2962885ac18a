// The process that runs Next for `vitrine dev`. It tells its parent its port, and ends with it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import type createNext from 'next';

const [dir, nextPackageDir = 'next'] = process.argv.slice(2);
process.on('disconnect', () => process.exit());

const httpServer = createServer().listen(0, '127.0.0.1');
await once(httpServer, 'listening');
const { port } = httpServer.address() as AddressInfo;

const next: typeof createNext = createRequire(import.meta.url)(nextPackageDir);
const app = next({ dev: true, turbopack: true, dir, httpServer, hostname: 'localhost', port });
await app.prepare();
httpServer.on('request', app.getRequestHandler());
process.send?.(port);
