import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { userEnv } from './run';

export async function findFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a host's own server for the time of `work`, which gets its origin. */
export async function withServer(command: string, args: string[], { cwd, port, env }, work) {
  const child = spawn(command, args, { cwd, env: userEnv(env) });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  await once(child, 'spawn').catch(() => {
    throw new Error(`This test needs ${command}. Install it, as with your system's packages.`);
  });
  const closed = once(child, 'close');
  const origin = `http://127.0.0.1:${port}`;
  const probe = () =>
    fetch(origin, { redirect: 'manual' }).then(
      () => 'up',
      () => output,
    );
  try {
    await expect.poll(probe, { timeout: 120_000 }).toBe('up');
    await work(origin, () => output);
  } finally {
    child.kill();
    await closed;
  }
}
