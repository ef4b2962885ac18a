import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Project } from '../generate/project.js';
import { getNextEnvironment } from '../output/next-process.js';

export interface RunningNext {
  /** Resolves once it is ready. */
  port: Promise<number>;
  stop(): Promise<void>;
}

/** Runs Next in a process of its own, so that it can be restarted when its config changes. */
export function startNext(project: Project): RunningNext {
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
  // Whoever waits for the port hears of the failure.
  port.catch(() => {});

  return {
    port,
    async stop() {
      worker.kill();
      await exit;
    },
  };
}
