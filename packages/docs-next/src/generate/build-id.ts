import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { CompiledSite } from '@vitrine/docs-content';
import { findLockfiles, type Project } from './project.js';
import { findClientConfig } from './registry.js';
import type { Files } from './sync-folder.js';

/**
 * Next's own id is random. This one is the same for the same input, and still tells an open tab that
 * there is a new deploy. The pages hold a hash of each demo's source; the lockfile stands for the libraries.
 */
export function getBuildId(project: Project, site: CompiledSite, generated: Files): string {
  const hash = createHash('sha256').update(JSON.stringify(site.env));
  for (const text of generated.values()) hash.update(text);
  const sources = [
    ...site.modules.map(({ file }) => file),
    ...site.dependencies,
    ...findLockfiles(project.root),
    findClientConfig(project.root),
  ];
  for (const file of sources) if (file) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 20);
}
