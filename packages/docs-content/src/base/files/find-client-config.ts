import { join } from 'node:path';
import { isFile } from './site-path.js';

/** The absolute path of a site's `vitrine.client.tsx`, under whichever extension it has. */
export function findClientConfig(root: string): string | undefined {
  return ['tsx', 'ts', 'jsx', 'js']
    .map((extension) => join(root, `vitrine.client.${extension}`))
    .find(isFile);
}
