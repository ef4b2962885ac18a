import { relative } from 'node:path';
import { formatSteps } from '../terminal/shell-steps.js';
import { findInstaller } from './find-installer.js';
import type { Site } from './find-site.js';
import type { Plan } from './plan.js';

const list = (lines: string[]) => [...new Set(lines)].map((line) => `  ${line}\n`).join('');

export function describeUpgrade({ changes, notes }: Plan, site: Site): string {
  const toSeeTo = notes.length > 0 ? [`For you to see to:\n\n${list(notes)}`] : [];
  if (changes.size === 0) {
    return [`✓ Nothing changed: ${site.folder} already has this Vitrine.\n`, ...toSeeTo].join('\n');
  }
  const changed = [...changes]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([path, { lines }]) => lines.map((line) => `${relative(site.folder, path)}: ${line}`));
  const { folder, manager } = findInstaller(site);
  return [
    `✓ Upgraded ${site.folder}\n`,
    list(changed),
    ...toSeeTo,
    `To finish, install, and commit these files with the lockfile:\n`,
    formatSteps(folder, [`${manager} install`]),
  ].join('\n');
}
