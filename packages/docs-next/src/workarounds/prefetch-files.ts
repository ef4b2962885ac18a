import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { listPaths } from '../project/list-paths.js';

/** Removes the files of Next's own prefetch, which `prefetch.ts` replaces. No option turns them off. */
export function removePrefetchFiles(folder: string): void {
  for (const path of listPaths(folder)) {
    if (/(^|\/)__next\..+\.txt$/.test(path)) rmSync(join(folder, path));
  }
}
