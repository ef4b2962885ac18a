import { readFileSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { PathConditions, PathConditionsMap } from 'resolve-pkg-maps';
import { decodeText } from '../../base/files/read-text.js';
import { ancestors } from '../../base/files/site-path.js';
import { memoize } from '../../base/memoize.js';

/** The parts of a `package.json` that we read, and where it really is. */
export interface InstalledPackage {
  folder: string;
  name?: string;
  version?: string;
  private?: boolean;
  main?: string;
  module?: string;
  style?: string;
  prettier?: unknown;
  exports?: PathConditions;
  imports?: PathConditionsMap;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

export type FindPackage = (name: string, fromFolder: string) => InstalledPackage | undefined;

export function readManifest(folder: string): InstalledPackage | undefined {
  try {
    const manifest = JSON.parse(decodeText(readFileSync(join(folder, 'package.json')))) as object;
    return { ...manifest, folder: realpathSync(folder) };
  } catch {
    return undefined;
  }
}

/** Looks through `node_modules` itself, since a package's `exports` may hide its `package.json`. */
export function createPackageFinder(): FindPackage {
  const read = memoize(readManifest);
  return (name, fromFolder) => {
    for (const folder of ancestors(fromFolder)) {
      const found = read(join(folder, 'node_modules', name));
      if (found) return found;
    }
    return undefined;
  };
}

/** Whether a real path is that of an installed copy, and not of a workspace's source. */
export function isInstalled(path: string): boolean {
  return path.includes(`${sep}node_modules${sep}`);
}

export function typesPackageOf(name: string): string {
  return `@types/${name.replace(/^@/, '').replace('/', '__')}`;
}
