import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { getRunningManager } from '../terminal/shell-steps.js';
import type { Site } from './find-site.js';

export const LOCKFILES: Record<string, string> = {
  'pnpm-lock.yaml': 'pnpm',
  'package-lock.json': 'npm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
};

/** Where the site is installed from, and with which package manager. */
export function findInstaller(
  { folder, root }: Site,
  usual: string = getRunningManager(),
): { folder: string; manager: string } {
  for (const each of [root, folder]) {
    const found = Object.entries(LOCKFILES).find(([file]) => existsSync(join(each, file)));
    if (found) return { folder: each, manager: found[1] };
  }
  // A new site has this file whichever manager it uses, so it counts only at a workspace's root.
  const isPnpm = root !== folder && existsSync(join(root, 'pnpm-workspace.yaml'));
  return { folder: root, manager: isPnpm ? 'pnpm' : usual };
}
