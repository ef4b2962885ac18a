import { join, posix } from 'node:path';
import { isFile } from './site-path.js';

/** A file of `public/` as the site serves it: `logo.svg` and `public/logo.svg` are `/logo.svg`. */
export function findPublicFile(root: string, path: string): string | undefined {
  const served = posix.join('/', path);
  return [served, served.replace(/^\/public\//, '/')].find((candidate) =>
    isFile(join(root, 'public', candidate)),
  );
}
