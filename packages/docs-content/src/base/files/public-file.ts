import { join, posix } from 'node:path';
import { isFile } from './site-path.js';

/** The file that is served at a path. `roots` are the folders whose `public/` is, nearest first. */
export const locatePublicFile = (roots: string[], path: string): string | undefined =>
  roots.map((root) => join(root, 'public', path)).find(isFile);

/** A file of `public/` as the site serves it: `logo.svg` and `public/logo.svg` are `/logo.svg`. */
export function findPublicFile(roots: string[], path: string): string | undefined {
  const served = posix.join('/', path);
  return [served, served.replace(/^\/public\//, '/')].find((each) => locatePublicFile(roots, each));
}
