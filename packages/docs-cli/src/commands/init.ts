import { cpSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { INIT_USAGE, parseInitArguments } from '../init/arguments.js';
import { carryPackages } from '../init/carry-packages.js';
import { writeManifests } from '../init/manifests.js';
import { describeNextSteps } from '../init/next-steps.js';
import { findOwnPackages, isReleased, readManifest } from '../init/own-packages.js';
import { assertVacant, copyWhole } from '../init/target-folder.js';

// This command imports only Node's own modules: `scripts/create` runs it with nothing installed.

const CLI = fileURLToPath(new URL('../..', import.meta.url));

/** The site is put together in a temporary folder, so that a failure leaves nothing in the user's. */
export async function init(args: string[]): Promise<void> {
  const target = parseInitArguments(args);
  if (target === undefined) return console.log(INIT_USAGE);
  assertVacant(target);

  const draft = mkdtempSync(join(tmpdir(), 'vitrine-init-'));
  // With a listener, Ctrl+C ends only npm, and the clean-up below runs.
  const outlive = () => {};
  process.on('SIGINT', outlive);
  try {
    const site = join(draft, 'site');
    cpSync(join(CLI, 'template'), site, { recursive: true });
    // npm leaves a file with the real name out of a package.
    renameSync(join(site, '_gitignore'), join(site, '.gitignore'));

    const cli = readManifest(CLI);
    const tarballs = isReleased(cli) ? undefined : carryPackages(findOwnPackages(CLI), draft, site);
    writeManifests(site, { target, cli, tarballs });
    copyWhole(site, target);
  } finally {
    rmSync(draft, { recursive: true, force: true });
    process.off('SIGINT', outlive);
  }
  console.log(describeNextSteps(target));
}
