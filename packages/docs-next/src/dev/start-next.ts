import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { getNextEnvironment } from '../project/environment.js';
import type { Project } from '../project/project.js';
import {
  FOLDER_IN_USE,
  listKeptFiles,
  removeKeptFiles,
  removeMovedFiles,
  RETRY_NOTICE,
} from '../workarounds/kept-files.js';

/** Next, in a process of its own, which is started again whenever it is needed and gone. */
export interface NextProcess {
  /** Resolves once it is ready. It reads the generated files at the first call, and not before. */
  getPort(): Promise<number>;
  stop(): Promise<void>;
}

function spawnNext(project: Project, onEnd: () => void) {
  mkdirSync(project.nextDir, { recursive: true });
  const child = fork(
    new URL('next-worker.js', import.meta.url),
    [project.nextDir, project.nextPackageDir],
    {
      cwd: project.nextDir,
      env: getNextEnvironment(project),
      stdio: ['inherit', 'inherit', 'pipe', 'ipc'],
    },
  );
  let isFolderInUse = false;
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    process.stderr.write(text);
    isFolderInUse ||= FOLDER_IN_USE.test(text);
  });
  // Unlike its exit, this comes after all that it has said.
  const closed = once(child, 'close');
  const exited = once(child, 'exit');
  let isStopped = false;

  return {
    /** Gives its port, or nothing if it ends first. */
    async start(): Promise<number | undefined> {
      child.send('start', () => {});
      const port = await Promise.race([
        once(child, 'message').then(([message]) => message as number),
        closed.then(() => undefined),
      ]);
      if (port) void exited.then(() => isStopped || onEnd());
      return port;
    },
    mayRetry: () => !isStopped && !isFolderInUse,
    async stop() {
      isStopped = true;
      child.kill();
      await exited;
    },
  };
}

export function startNext(project: Project): NextProcess {
  let port: Promise<number> | undefined;
  function onEnd() {
    console.log('  Next.js stopped. Starting it again.');
    port = undefined;
    getPort().catch((error: Error) => console.error(error.message));
  }

  removeMovedFiles(project);
  let current = spawnNext(project, onEnd);
  let isUsed = false;

  async function start(): Promise<number> {
    if (isUsed) current = spawnNext(project, onEnd);
    isUsed = true;
    const wasWarm = listKeptFiles(project).length > 0;
    let started = await current.start();
    if (!started && wasWarm && current.mayRetry()) {
      console.log(RETRY_NOTICE);
      removeKeptFiles(project);
      current = spawnNext(project, onEnd);
      started = await current.start();
    }
    if (started) return started;
    port = undefined;
    throw new Error('Next.js could not start. Its message is above.');
  }
  const getPort = () => (port ??= start());

  return {
    getPort,
    async stop() {
      await current.stop();
      port = undefined;
      isUsed = true;
    },
  };
}
