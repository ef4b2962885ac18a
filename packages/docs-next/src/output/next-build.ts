import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { getNextEnvironment } from '../project/environment.js';
import type { Project } from '../project/project.js';
import { isNoise, readOutcome, readProgress } from '../workarounds/build-log.js';
import {
  listKeptFiles,
  removeKeptFiles,
  removeMovedFiles,
  RETRY_NOTICE,
} from '../workarounds/kept-files.js';
import { createDemoLog } from './demo-log.js';

export type OnRendered = (done: number, total: number) => void;

function relay(line: string, to: NodeJS.WriteStream) {
  // On a terminal, the line may hold a progress bar.
  if (!isNoise(line)) to.write(`${to.isTTY ? '\x1b[K' : ''}  ${line}\n`);
}

/** Holds back what Next says on its error stream, which is of no use if a second try succeeds. */
async function runOnce(project: Project, onRendered?: OnRendered) {
  const worker = fileURLToPath(new URL('../workarounds/build-worker.js', import.meta.url));
  const bin = join(project.nextPackageDir, 'dist/bin/next');
  const next = spawn(process.execPath, [worker, bin, 'build', project.nextDir], {
    cwd: project.nextDir,
    env: getNextEnvironment(project),
  });
  const errors: string[] = [];
  const demoLog = createDemoLog();
  createInterface({ input: next.stdout }).on('line', (line) => {
    const progress = readProgress(line);
    if (progress) onRendered?.(...progress);
    relay(line, process.stdout);
  });
  createInterface({ input: next.stderr }).on(
    'line',
    (line) => demoLog.take(line) || errors.push(line),
  );
  const [code, signal] = await once(next, 'close');
  return { outcome: readOutcome(code, signal, errors), errors: [...demoLog.list(), ...errors] };
}

export async function runNextBuild(project: Project, onRendered?: OnRendered): Promise<void> {
  removeMovedFiles(project);
  const wasWarm = listKeptFiles(project).length > 0;

  let { outcome, errors } = await runOnce(project, onRendered);
  // A damaged cache fails every build, each time in other words.
  if (outcome === 'crashed' && wasWarm) {
    console.log(RETRY_NOTICE);
    removeKeptFiles(project);
    ({ outcome, errors } = await runOnce(project, onRendered));
  }

  if (outcome === 'no room') {
    removeKeptFiles(project);
    throw Object.assign(new Error(errors.join('\n')), { code: 'ENOSPC' });
  }
  for (const line of errors) relay(line, process.stderr);
  if (outcome === 'killed') {
    throw new Error('Next.js was killed, most likely by the system for want of memory.');
  }
  if (outcome !== 'built')
    throw new Error('Next.js could not bundle the site. Its message is above.');
}
