import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Project } from '../generate/project.js';
import {
  FOLDER_IN_USE,
  listKeptFiles,
  removeKeptFiles,
  RETRY_NOTICE,
} from '../output/next-folder.js';
import { getNextEnvironment } from '../output/next-process.js';

export interface RunningNext {
  /** Resolves once it is ready. */
  port: Promise<number>;
  stop(): Promise<void>;
}

function startOnce(project: Project, onErrorText: (text: string) => void): RunningNext {
  const args = [project.nextDir, project.nextPackageDir];
  const worker = fork(new URL('next-worker.js', import.meta.url), args, {
    cwd: project.nextDir,
    env: getNextEnvironment(project),
    stdio: ['inherit', 'inherit', 'pipe', 'ipc'],
  });
  worker.stderr?.setEncoding('utf8').on('data', onErrorText);
  const exit = once(worker, 'exit');
  const port = Promise.race([
    once(worker, 'message').then(([message]) => message as number),
    // Unlike its exit, this comes after all that it has said.
    once(worker, 'close').then(() =>
      Promise.reject(new Error('Next.js could not start. Its message is above.')),
    ),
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
  let mayRetry = listKeptFiles(project).length > 0;
  function relay(text: string) {
    process.stderr.write(text);
    if (FOLDER_IN_USE.test(text)) mayRetry = false;
  }

  let next = startOnce(project, relay);
  const port = next.port.catch((error: unknown) => {
    if (!mayRetry) throw error;
    console.log(RETRY_NOTICE);
    removeKeptFiles(project);
    next = startOnce(project, relay);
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
