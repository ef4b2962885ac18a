import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { CompiledSite } from '@vitrine/docs-content';
import { findLockfiles, type Project } from './project.js';

/**
 * Changes with `generated` and the demos, which has `vitrine dev` render again. A build runs under
 * it too, in place of Next's random id, until `sealBuild` has the whole output to derive one from.
 */
export function getBuildId(project: Project, site: CompiledSite, generated: string[]): string {
  const hash = createHash('sha256').update(JSON.stringify([site.env, site.contentSecurityPolicy]));
  for (const text of generated) hash.update(text);
  // A demo's source is named by a hash of all its files.
  for (const { path } of site.assets) if (path.startsWith('/_vitrine/demos/')) hash.update(path);
  const sources = [
    ...site.modules.map(({ file }) => file),
    ...site.dependencies,
    ...findLockfiles(project.root),
    site.clientConfig,
  ];
  for (const file of sources) if (file) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 20);
}
