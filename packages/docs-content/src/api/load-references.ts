import { join, sep } from 'node:path';
import { createCache } from '../cache/cache.js';
import type { ConfigProblem } from '../config/config.js';
import type { ApiConfig } from './config.js';
import { areUnchanged } from './inputs.js';
import type { Extraction, Reference } from './reference.js';

export interface LoadedReferences {
  references: Reference[];
  problems: ConfigProblem[];
  /** The library's own files, whose edits change the reference. */
  dependencies: string[];
}

/** Creates a TypeScript program only when the config, or a file that the last one read, has changed. */
export async function loadReferences(
  root: string,
  configs: ApiConfig[],
): Promise<LoadedReferences> {
  if (configs.length === 0) return { references: [], problems: [], dependencies: [] };
  const { references, problems, inputs } = await createCache(root, 'api').get<Extraction>(
    [JSON.stringify(configs)],
    async () => (await import('./extract/extract.js')).extract(root, configs),
    (stored) => areUnchanged(root, stored.inputs),
  );
  const dependencies = inputs
    .flatMap(([path, digest]) => (digest ? join(root, path) : []))
    .filter((file) => !file.includes(`${sep}node_modules${sep}`));
  return { references, problems, dependencies };
}
