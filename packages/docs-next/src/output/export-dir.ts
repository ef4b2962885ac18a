import { join } from 'node:path';
import type { Project } from '../generate/project.js';

/** Where a site is put together, away from the `out/` that may be being served. */
export function getExportDir({ root }: Project): string {
  return join(root, '.vitrine', 'export');
}
