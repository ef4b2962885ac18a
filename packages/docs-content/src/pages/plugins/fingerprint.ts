import { hash } from '../../base/cache/hash.js';
import type { Config } from '../../base/config-types.js';
import { readInput } from '../../base/files/read-input.js';

/**
 * Changes when what the plugins do may have: their code and options as the config gives them, and
 * the site's files that the config runs. The installed versions are in every key of the cache.
 */
export function fingerprintPlugins(config: Config['markdown'], files: string[]): string {
  const texts = files.flatMap((file) => readInput(file) ?? []);
  return hash(describe([config.remarkPlugins, config.rehypePlugins], new Map()), ...texts);
}

/** Unlike JSON, it tells functions, patterns, maps and sets apart, and survives a cycle. */
function describe(value: unknown, seen: Map<object, number>): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null || value instanceof RegExp) return String(value);
  if (value instanceof Date || value instanceof URL) return JSON.stringify(value);
  if (seen.has(value)) return `#${seen.get(value)}`;
  seen.set(value, seen.size);
  const items = value instanceof Map || value instanceof Set ? [...value] : Object.entries(value);
  return `{${items.flat().map((item) => describe(item, seen))}}`;
}
