import { fileURLToPath } from 'node:url';
import { carryPackages } from '../carry/carry-packages.js';
import { findOwnPackages } from '../carry/own-packages.js';
import { parseFolderArgument } from '../folder-argument.js';
import { upgradeSite } from '../upgrade/upgrade-site.js';

// In a fresh clone, this command has only the packages that `scripts/create/build-tools-only.cjs` lists.

const CLI = fileURLToPath(new URL('../..', import.meta.url));

const USAGE = `Usage: vitrine upgrade <folder>

Gives the site in the folder the Vitrine that this command belongs to. It replaces the tarballs in
vendor/, mends package.json and pnpm-workspace.yaml, and prints what changed.`;

export async function upgrade(args: string[]): Promise<void> {
  const folder = parseFolderArgument(
    'upgrade',
    args,
    'Name the site\'s folder, such as "my-docs".',
  );
  if (folder === undefined) return console.log(USAGE);

  const packages = findOwnPackages(CLI);
  const release = {
    cli: packages[0],
    names: packages.map(({ manifest }) => manifest.name),
    pack: () => carryPackages(packages),
  };
  // With a listener, Ctrl+C ends only npm, and never stops the writing halfway.
  const outlive = () => {};
  process.on('SIGINT', outlive);
  try {
    console.log(upgradeSite(folder, release));
  } finally {
    process.off('SIGINT', outlive);
  }
}
