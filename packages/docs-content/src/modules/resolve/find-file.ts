import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { resolveExports } from 'resolve-pkg-maps';
import type { Disk } from '../../base/files/disk.js';
import type { InstalledPackage } from '../packages/installed.js';

const EXTENSIONS = ['.tsx', '.ts', '.jsx', '.js', '.mts', '.mjs', '.json', '.d.ts'];
const PACKAGE_SUFFIXES = ['', '.js', '.mjs', '.cjs', '.jsx', '.ts', '.tsx', '.json', '.css'];

/** The file that an import of this path means, as TypeScript and bundlers find it. */
export function findFile(path: string, disk: Disk): string | undefined {
  const sources = [
    path.replace(/\.([cm]?)js$/, '.$1ts'),
    path.replace(/\.jsx?$/, '.tsx'),
    path.replace(/\.js$/, '.jsx'),
    path.replace(/\.js$/, '.d.ts'),
  ];
  return [
    path,
    ...EXTENSIONS.map((extension) => path + extension),
    ...sources,
    ...EXTENSIONS.map((extension) => join(path, `index${extension}`)),
  ].find(disk.isFile);
}

/** The file or folder that a package offers at a subpath, to a script or to a stylesheet. */
export function findPackageFile(
  { folder, exports, style, module, main }: InstalledPackage,
  subpath: string,
  isStyle: boolean,
): string | undefined {
  if (!exports && !subpath && !isStyle) return join(folder, module ?? main ?? 'index');
  const conditions = [...(isStyle ? ['style'] : []), 'browser', 'module', 'production'];
  const targets = ['import', 'require'].flatMap((format) => {
    try {
      return exports
        ? resolveExports(exports, subpath, [...conditions, format])
        : subpath || (style ?? main ?? 'index.css');
    } catch {
      return [];
    }
  });
  return targets
    .flatMap((target) => PACKAGE_SUFFIXES.map((suffix) => join(folder, target) + suffix))
    .find(existsSync);
}
