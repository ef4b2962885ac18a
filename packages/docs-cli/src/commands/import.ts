import { fileURLToPath } from 'node:url';
import { formatSummary, importSite } from '@vitrine/docs-import';
import { parseFolderArgument } from '../folder-argument.js';
import { hasConfig } from '../site-folder.js';
import { formatSteps, getRunningManager } from '../terminal/shell-steps.js';

const USAGE = `Usage: vitrine import <folder> [--force]

Run it in a Vitrine site. It brings in the Docusaurus, Fumadocs, Nextra, Starlight or Storybook
site whose config is in the folder. That site is only read, and need not be installed.

Options:
  --force   Also replace the files and settings that you have changed since the last import`;

export async function importDocs(args: string[]): Promise<void> {
  const option = args.find((arg) => /^-(?!(h|-help|-force)$)/.test(arg));
  if (option) throw new Error(`"${option}" is not an option of import, which takes only --force.`);
  const from = parseFolderArgument(
    'import',
    args.filter((arg) => arg !== '--force'),
    'Name the folder of the site to import, such as "../website".',
  );
  if (from === undefined) return console.log(USAGE);

  const root = process.cwd();
  if (!hasConfig(root)) {
    throw new Error(
      'This folder has no vitrine.config.ts. Make a site with `vitrine init`, and run the import in it.',
    );
  }
  const starter = fileURLToPath(new URL('../../template', import.meta.url));
  const result = await importSite({ from, root, starter, force: args.includes('--force') });
  const manager = getRunningManager();
  console.log(formatSummary(result));
  console.log(`\nNext:\n${formatSteps(root, [`${manager} install`, `${manager} run dev`])}`);
}
