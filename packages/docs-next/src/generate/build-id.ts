import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { CompiledSite } from '@vitrine/docs-content';
import { findLockfiles, type Project } from './project.js';
import { findClientConfig } from './registry.js';
import type { Files } from './sync-folder.js';

/**
 * Changes with the content, which has `vitrine dev` render again. A build runs under it too, in place
 * of Next's random id, until `sealBuild` has the whole output to derive one from.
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
