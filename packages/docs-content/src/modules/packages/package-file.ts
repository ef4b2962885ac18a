import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { resolveExports } from 'resolve-pkg-maps';
import type { InstalledPackage } from './installed.js';

const SUFFIXES = ['', '.js', '.mjs', '.cjs', '.jsx', '.ts', '.tsx', '.json', '.css'];

/** The file or folder that a package offers at a subpath, to a script or to a stylesheet. */
export function findPackageFile(
  found: InstalledPackage,
  subpath: string,
  forStylesheet: boolean,
): string | undefined {
  return listTargets(found, subpath, forStylesheet)
    .map((target) => join(found.folder, target))
    .flatMap((path) => SUFFIXES.map((suffix) => path + suffix))
    .find((path) => existsSync(path));
}

function listTargets(found: InstalledPackage, subpath: string, forStylesheet: boolean): string[] {
  const { exports } = found;
  if (!exports) return [subpath || (found.style ?? found.main ?? 'index.css')];
  const conditions = [...(forStylesheet ? ['style'] : []), 'browser', 'module', 'production'];
  return ['import', 'require'].flatMap((format) => {
    try {
      return resolveExports(exports, subpath, [...conditions, format]);
    } catch {
      return [];
    }
  });
}
