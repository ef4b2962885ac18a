// Builds the packages and runs `vitrine upgrade`. It is `npm run upgrade` in a clone.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { runCommand } from './run-command.js';

const usage = `Usage: npm run upgrade -- <folder>

Gives the site in the folder the packages as they are in this clone.`;

function refuseEarly(folder) {
  if (existsSync(folder)) return;
  throw new Error(
    `${resolve(folder)} does not exist. Name the site's folder, which has vitrine.config.ts.`,
  );
}

await runCommand({ script: 'upgrade', command: 'upgrade', usage, refuseEarly });
