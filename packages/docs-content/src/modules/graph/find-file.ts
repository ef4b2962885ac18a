import { join } from 'node:path';
import type { Disk } from '../../base/files/disk.js';

const EXTENSIONS = ['.tsx', '.ts', '.jsx', '.js', '.mts', '.mjs', '.json', '.d.ts'];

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
