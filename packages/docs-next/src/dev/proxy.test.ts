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

it('outlives a reader who leaves before Next has answered, and hangs up on Next', async () => {
  const reader = new AbortController();
  let left: Promise<unknown>;
  let hangUp: () => void;
  const hungUp = new Promise<void>((resolve) => (hangUp = resolve));
  const next = await listen(async (_request, response) => {
    reader.abort();
    await left;
    response.on('close', hangUp).write('The start of a page');
  });
  const port = await listen((request, response) => {
    left = once(response, 'close');
    proxyRequest(next, request, response);
  });

  await expect(fetch(`http://127.0.0.1:${port}/`, reader)).rejects.toThrow('aborted');
  await hungUp;
});
