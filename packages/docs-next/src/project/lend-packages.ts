import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Project } from './project.js';

const LENT = ['@vitrine/docs-cli', 'next', 'react', 'react-dom'];

/** Makes the app of a version find the site's Vitrine, Next and React before any that it has installed. */
export function lendPackages(siteFolder: string, { nextDir }: Project): void {
  const folders = createRequire(join(siteFolder, 'index.js')).resolve.paths('next') ?? [];
  rmSync(join(nextDir, 'node_modules'), { recursive: true, force: true });
  for (const name of LENT) {
    const own = folders.map((folder) => join(folder, name)).find(existsSync);
    if (!own) continue;
    const link = join(nextDir, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    // On Windows, only a junction needs no special rights.
    symlinkSync(realpathSync(own), link, 'junction');
  }
}
