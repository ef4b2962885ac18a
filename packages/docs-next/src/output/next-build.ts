import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import type { Project } from '../generate/project.js';
import { FOLDER_IN_USE, listKeptFiles, removeKeptFiles, RETRY_NOTICE } from './next-folder.js';
import { getNextEnvironment } from './next-process.js';

/** What Next prints that tells an author nothing: its own stack, our options, and its table of routes. */
const NOISE = [
  /^\s*$/,
  /^\s+at .*(node_modules|node:|<anonymous>|ignore-listed)/,
  /^- Experiments|^ {2}[⨯✓·] \w+(:.*)?$/,
  /Running next\.config|validation of types|TypeScript config validation/,
  /^Route \(app\)|^[┌├│└○●]|^ {2}[├└] [○●]/,
];

/** Next's words for a fault in the site's own code, which no second try would mend. */
const FAULT_OF_THE_SITE =
  /Turbopack build failed with|Error occurred prerendering|Failed to load next\.config/;
const NO_ROOM = /ENOSPC|EDQUOT|EFBIG|No space left on device|quota exceeded|File too large/;

function relay(line: string, to: NodeJS.WriteStream) {
  const text = stripVTControlCharacters(line);
  if (process.env.VITRINE_DEBUG || !NOISE.some((noise) => noise.test(text)))
    to.write(`  ${line}\n`);
}

/** Holds back what Next says on its error stream, which is of no use if a second try succeeds. */
async function runOnce(project: Project) {
  const worker = fileURLToPath(new URL('build-worker.js', import.meta.url));
  const bin = join(project.nextPackageDir, 'dist/bin/next');
  const next = spawn(process.execPath, [worker, bin, 'build', project.nextDir], {
    cwd: project.nextDir,
    env: getNextEnvironment(project),
  });
  const errors: string[] = [];
  createInterface({ input: next.stdout }).on('line', (line) => relay(line, process.stdout));
  createInterface({ input: next.stderr }).on('line', (line) => errors.push(line));
  const [code, signal] = await once(next, 'close');

  const said = (pattern: RegExp) => errors.some((line) => pattern.test(line));
  let outcome: 'built' | 'no room' | 'killed' | 'refused' | 'crashed' = 'crashed';
  if (code === 0) outcome = 'built';
  else if (said(NO_ROOM) || signal === 'SIGXFSZ') outcome = 'no room';
  else if (signal === 'SIGKILL') outcome = 'killed';
  else if (said(FAULT_OF_THE_SITE) || said(FOLDER_IN_USE)) outcome = 'refused';
  return { outcome, errors };
}

export async function runNextBuild(project: Project): Promise<void> {
  const wasWarm = listKeptFiles(project).length > 0;

  let { outcome, errors } = await runOnce(project);
  // A damaged cache fails every build, each time in other words.
  if (outcome === 'crashed' && wasWarm) {
    console.log(RETRY_NOTICE);
    removeKeptFiles(project);
    ({ outcome, errors } = await runOnce(project));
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
