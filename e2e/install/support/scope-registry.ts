import { once } from 'node:events';
import { createServer } from 'node:http';

/** A registry on loopback that has nothing, and notes what it is asked. `npmrc` sends it our scope. */
export async function startScopeRegistry() {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(decodeURIComponent(request.url));
    response.writeHead(404, { 'content-type': 'application/json' }).end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    requests,
    npmrc: `@vitrine:registry=http://127.0.0.1:${server.address().port}/\nnoproxy=127.0.0.1\n`,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
