// The process that runs Next for `vitrine dev`. It loads Next at once, starts it when its parent says
// so, answers with its port, and ends with its parent.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import type createNext from 'next';

const [dir = '', nextPackageDir = 'next'] = process.argv.slice(2);
process.on('disconnect', () => process.exit());
const allowed = once(process, 'message');

const httpServer = createServer().listen(0, '127.0.0.1');
await once(httpServer, 'listening');
const { port } = httpServer.address() as AddressInfo;
const next: typeof createNext = createRequire(import.meta.url)(nextPackageDir);

await allowed;
const app = next({ dev: true, turbopack: true, dir, httpServer, hostname: 'localhost', port });
await app.prepare();
httpServer.on('request', app.getRequestHandler());
process.send?.(port);
