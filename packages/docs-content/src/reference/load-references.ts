import { join, sep } from 'node:path';
import { createCache } from '../base/cache/cache.js';
import type { Config } from '../base/config-types.js';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import { areUnchanged, toInput, type Input } from './inputs.js';
import { getIndexPath } from './paths.js';
import { SITE_LINK, type Reference } from './reference.js';
import { addSnippets } from './render/snippets.js';

export interface LoadedReferences {
  references: Reference[];
  problems: ConfigProblem[];
  /** The library's own files, whose edits change the reference. */
  dependencies: string[];
}

async function extract(root: string, { api, library }: Config) {
  // It brings in TypeScript, which a site that reads the cache never has to load.
  const { extractApi } = await import('@vitrine/docs-api');
  const inputs = new Map<string, Input>();
  const { exports, problems } = extractApi({
    root,
    libraries: api.map((entry) => ({ ...entry, path: getIndexPath(entry).slice(0, -1) || '/' })),
    adapters: library.adapters,
    resolveLink: (url) => SITE_LINK + url,
    onInput: (file) => inputs.has(file) || inputs.set(file, toInput(root, file)),
  });
  return {
    references: await Promise.all(exports.map(addSnippets)),
    problems: problems.map((problem) => ({ ...problem, at: ['api', ...problem.at] })),
    inputs: [...inputs.values()],
  };
}

/** Creates a TypeScript program only when the config, or a file that the last one read, has changed. */
export async function loadReferences(root: string, config: Config): Promise<LoadedReferences> {
  if (config.api.length === 0) return { references: [], problems: [], dependencies: [] };
  const { references, problems, inputs } = await createCache(root, 'api').get(
    [JSON.stringify([config.api, config.library.adapters])],
    () => extract(root, config),
    (stored) => areUnchanged(root, stored.inputs),
  );
  const dependencies = inputs
    .flatMap(([path, digest]) => (digest ? join(root, path) : []))
    .filter((file) => !file.includes(`${sep}node_modules${sep}`));
  return { references, problems, dependencies };
}
