import { join } from 'node:path';

/** Where the last build of a version is kept. `folder` is the version's, from the site's `root`. */
export const getVersionOutput = (root: string, folder: string): string =>
  join(root, folder, '.vitrine', 'out');
