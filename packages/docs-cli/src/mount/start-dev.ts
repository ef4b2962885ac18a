import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Mount } from '@vitrine/docs-next/mount';
import { getSiteEnvironment } from './environment.js';
import { mountError } from './locate-mount.js';

/** Next may load a config again, with its modules, and ask each copy for its rewrites. */
const SERVERS = Symbol.for('vitrine.mounted-dev-servers');
const shared = globalThis as { [SERVERS]?: Map<string, Promise<string>> };

async function start(root: string, { basePath }: Mount): Promise<string> {
  const worker = fork(new URL('dev-worker.js', import.meta.url), [root, basePath], {
    env: getSiteEnvironment(),
    execArgv: [],
  });
  const [origin] = await Promise.race([once(worker, 'message'), once(worker, 'exit')]);
  if (typeof origin !== 'string') throw mountError('The docs did not start. The cause is above.');
  worker.unref();
  worker.channel?.unref();
  return origin;
}

/** Runs `vitrine dev` until this process ends, and gives its origin without waiting for the content. */
export function startDev(root: string, mount: Mount): Promise<string> {
  const servers = (shared[SERVERS] ??= new Map<string, Promise<string>>());
  const server = servers.get(root) ?? start(root, mount);
  servers.set(root, server);
  return server;
}
