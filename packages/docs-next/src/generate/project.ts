import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BuildError } from '@vitrine/docs-content';

export type Mode = 'dev' | 'build';

/** Where things are for one run of Next. All paths are absolute. */
export interface Project {
  mode: Mode;
  /** The site's folder. */
  root: string;
  /** Whether the site has an `app/` of its own. If not, we generate one. */
  ownApp: boolean;
  /** The folder that Next runs in. */
  nextDir: string;
  /** One for each mode, so that a build does not disturb a running `vitrine dev`. */
  generatedDir: string;
  /** The site's own copy of Next. */
  nextPackageDir: string;
  /** Turbopack resolves nothing outside this folder. */
  bundlerRoot: string;
}

const WORKSPACE_FILES = ['pnpm-workspace.yaml', 'pnpm-lock.yaml', 'package-lock.json', 'yarn.lock'];

function* ancestors(folder: string): Generator<string> {
  yield folder;
  if (dirname(folder) !== folder) yield* ancestors(dirname(folder));
}

/** The lockfile of the site, or of the workspace that it is in. */
export function findLockfiles(root: string): string[] {
  for (const folder of ancestors(root)) {
    const files = WORKSPACE_FILES.map((name) => join(folder, name)).filter(existsSync);
    if (files.length > 0) return files;
  }
  return [];
}

function findNext(root: string) {
  try {
    return dirname(createRequire(join(root, 'index.js')).resolve('next/package.json'));
  } catch {
    throw new BuildError([
      {
        code: 'next',
        severity: 'error',
        file: 'package.json',
        line: 1,
        message: 'The site does not have Next.js installed.',
        hint: 'Run: npm install next react react-dom',
      },
    ]);
  }
}

export function locateProject(siteFolder: string, mode: Mode): Project {
  const root = realpathSync(siteFolder);
  const ownApp = existsSync(join(root, 'app'));
  const nextPackageDir = findNext(root);
  const needed = [nextPackageDir, fileURLToPath(import.meta.url), ...findLockfiles(root)];
  const holdsAll = (folder: string) => needed.every((path) => path.startsWith(join(folder, sep)));
  return {
    mode,
    root,
    ownApp,
    nextDir: ownApp ? root : join(root, '.vitrine'),
    generatedDir: join(root, '.vitrine', mode),
    nextPackageDir,
    bundlerRoot: [...ancestors(root)].find(holdsAll) ?? root,
  };
}
