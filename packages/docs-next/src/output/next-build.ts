import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { Project } from '../generate/project.js';
import { getNextEnvironment } from './next-process.js';

/** What Next prints that tells an author nothing: its own stack, our options, and its table of routes. */
const NOISE = [
  /^\s*$/,
  /^\s+at .*(node_modules|node:|<anonymous>|ignore-listed)/,
  /^- Experiments|^ {2}[⨯✓·] \w+(:.*)?$/,
  /Running next\.config|validation of types|TypeScript config validation/,
  /^Route \(app\)|^[┌├│└○●]|^ {2}[├└] [○●]/,
];

function relay(from: Readable, to: NodeJS.WriteStream) {
  createInterface({ input: from }).on('line', (line) => {
    const text = stripVTControlCharacters(line);
    if (process.env.VITRINE_DEBUG || !NOISE.some((noise) => noise.test(text)))
      to.write(`  ${line}\n`);
  });
}

export async function runNextBuild(project: Project): Promise<void> {
  const bin = join(project.nextPackageDir, 'dist/bin/next');
  const next = spawn(process.execPath, [bin, 'build', project.nextDir], {
    cwd: project.nextDir,
    env: getNextEnvironment(project),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  relay(next.stdout, process.stdout);
  relay(next.stderr, process.stderr);
  const [code] = await once(next, 'close');
  if (code !== 0) throw new Error('Next.js could not bundle the site. Its message is above.');
}
