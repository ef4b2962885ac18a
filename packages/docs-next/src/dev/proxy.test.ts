import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { proxyRequest } from './proxy.js';

async function listen(listener: RequestListener): Promise<number> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return server.address().port;
}

it('loses no request to a connection that Next closes as it arrives', async () => {
  const used = new WeakSet();
  const next = await listen(({ socket }, response) => {
    if (used.has(socket)) return socket.destroy();
    used.add(socket);
    response.end('A script');
  });
  const port = await listen((request, response) => proxyRequest(next, request, response));

  for (let count = 0; count < 3; count += 1) {
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe('A script');
  }
});
