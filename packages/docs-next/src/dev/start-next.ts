import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Project } from '../generate/project.js';
import { getNextEnvironment } from '../output/next-process.js';

export interface RunningNext {
  /** Resolves once it is ready. */
  port: Promise<number>;
  stop(): Promise<void>;
}

function startOnce(project: Project): RunningNext {
  const args = [project.nextDir, project.nextPackageDir];
  const worker = fork(new URL('next-worker.js', import.meta.url), args, {
    cwd: project.nextDir,
    env: getNextEnvironment(project),
  });
  const exit = once(worker, 'exit');
  const port = Promise.race([
    once(worker, 'message').then(([message]) => message as number),
    exit.then(() => Promise.reject(new Error('Next.js could not start. Its message is above.'))),
  ]);

  return {
    port,
    async stop() {
      worker.kill();
      await exit;
    },
  };
}

/** Runs Next in a process of its own, so that it can be restarted when its config changes. */
export function startNext(project: Project): RunningNext {
  const cache = join(project.nextDir, '.next', 'dev', 'cache');
  let mayRetry = existsSync(cache);
  let next = startOnce(project);
  const port = next.port.catch((error: unknown) => {
    if (!mayRetry) throw error;
    console.log('  Next.js failed. Trying again without its cache, which may be damaged.');
    rmSync(cache, { recursive: true, force: true });
    next = startOnce(project);
    return next.port;
  });
  // Whoever waits for the port hears of the failure.
  port.catch(() => {});

  return {
    port,
    stop() {
      mayRetry = false;
      return next.stop();
    },
  };
}
