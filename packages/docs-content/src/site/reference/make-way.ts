import { decodePath, getKey, splitUrl } from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import type { Reference } from '../../reference/reference.js';
import type { SourcePage } from '../find-pages.js';

/** An author who has a page at the path of one of these is told to choose between them. */
const FIRM: Reference['kind'][] = ['component', 'hook', 'interface'];

/**
 * Moves the page of a function, a constant or the like to `…-api/`, when a written page or a redirect
 * has its path. A site that documents `toast` by hand at `/api/toast/` keeps that page.
 */
export function makeWay(
  references: Reference[],
  written: SourcePage[],
  config: Config,
): Reference[] {
  const toKey = (path: string) => getKey(path).toLowerCase();
  const redirected = Object.keys(config.redirects).map((from) =>
    decodePath(splitUrl(from).pathname),
  );
  const authored = new Set([...written.map(({ path }) => path), ...redirected].map(toKey));
  const taken = new Set([...authored, ...references.map(({ path }) => toKey(path))]);

  const moves = new Map<string, string>();
  for (const { path, kind, entry, anchor, isRelated } of references) {
    const yields = isRelated || (!FIRM.includes(kind) && !config.api[entry]?.exports);
    if (anchor || !yields || !authored.has(toKey(path))) continue;
    let free = path;
    while (taken.has(toKey(free))) free = free.replace(/\/$/, '-api/');
    taken.add(toKey(free));
    moves.set(path, free);
  }
  if (moves.size === 0) return references;

  return JSON.parse(JSON.stringify(references), (key, value: unknown) =>
    (key === 'path' || key === 'href') && typeof value === 'string'
      ? value.replace(/^[^#]+/, (path) => moves.get(path) ?? path)
      : value,
  ) as Reference[];
}
