import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildCopy, buildInPlace, REPO } from './build-packages.js';

async function buildAndRun(command, folder) {
  async function runIn(repository) {
    const file = join(repository, `packages/docs-cli/dist/commands/${command}.js`);
    await (await import(pathToFileURL(file)))[command]([folder]);
  }

  if (existsSync(join(REPO, 'node_modules/.pnpm'))) {
    buildInPlace();
    return runIn(REPO);
  }
  const copy = mkdtempSync(join(tmpdir(), 'vitrine-create-'));
  // With a listener, Ctrl+C ends only the child process, and the clean-up below runs.
  process.on('SIGINT', () => {});
  try {
    buildCopy(copy);
    await runIn(copy);
  } finally {
    rmSync(copy, { recursive: true, force: true, maxRetries: 5 });
  }
}

/**
 * Builds the packages, and runs a `vitrine` command on the folder that `script` was given. The
 * command has the last word on the folder: `refuseEarly` spares the wait for a build.
 */
export async function runCommand({ script, command, usage, refuseEarly }) {
  const args = process.argv.slice(2);
  const [folder] = args;
  if (args.includes('--help') || args.includes('-h')) return console.log(usage);
  try {
    if (args.length !== 1 || !folder || folder.startsWith('-')) throw new Error(usage);
    // npm runs a script in the repository's root, wherever it was typed.
    if (process.env.npm_lifecycle_event === script) process.chdir(process.env.INIT_CWD ?? '.');
    refuseEarly(folder);
    await buildAndRun(command, folder);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
