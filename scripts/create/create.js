#!/usr/bin/env node
// Builds the packages and runs `vitrine init`. It is `npm run create` in a clone, and the command
// that `npx GIT_URL` runs. The root package has no `build` or `prepare` script for that reason: npm
// would then install the whole workspace first, which it cannot do.
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildCopy, buildInPlace, REPO } from './build-packages.js';

const USAGE = `Usage: npm run create -- <folder>    in a clone
       npx <git URL> <folder>        from anywhere

Writes a new site to the folder, which must be new or empty.`;

/** `init` has the last word on the folder. This spares the wait for a build before a refusal. */
function refuseEarly(folder) {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) {
    throw new Error(`${folder} is a file. Name a new or empty folder.`);
  }
  if (readdirSync(folder).every((name) => name.startsWith('.'))) return;
  throw new Error(
    `${folder} already has files, so nothing was written. Name a new or empty folder.`,
  );
}

async function init(repository, folder) {
  const command = join(repository, 'packages/docs-cli/dist/commands/init.js');
  await (await import(pathToFileURL(command))).init([folder]);
}

async function create(args) {
  if (args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  const [folder] = args;
  if (args.length !== 1 || !folder || folder.startsWith('-')) throw new Error(USAGE);
  // npm runs a script in the repository's root, wherever it was typed.
  if (process.env.npm_lifecycle_event === 'create') process.chdir(process.env.INIT_CWD ?? '.');
  refuseEarly(folder);

  if (existsSync(join(REPO, 'node_modules/.pnpm'))) {
    buildInPlace();
    return init(REPO, folder);
  }
  const copy = mkdtempSync(join(tmpdir(), 'vitrine-create-'));
  // With a listener, Ctrl+C ends only the child process, and the clean-up below runs.
  process.on('SIGINT', () => {});
  try {
    buildCopy(copy);
    await init(copy, folder);
  } finally {
    rmSync(copy, { recursive: true, force: true, maxRetries: 5 });
  }
}

try {
  await create(process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
