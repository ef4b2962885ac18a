import { dirname, join } from 'node:path';

/** A site's `tsconfig.json` or `jsconfig.json`. A site that is a folder of a package may use the package's. */
export function findTsconfig(
  folder: string,
  isFile: (path: string) => boolean,
): string | undefined {
  const own = ['tsconfig.json', 'jsconfig.json']
    .map((name) => join(folder, name))
    .find((path) => isFile(path));
  const isTop = isFile(join(folder, 'package.json')) || dirname(folder) === folder;
  return own || isTop ? own : findTsconfig(dirname(folder), isFile);
}
