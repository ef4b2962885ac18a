import { findNearest } from '@vitrine/docs-core';
import type { Site } from '../site/site.js';
import { searchSite } from './search.js';

const MAX_NAMES = 4;

/** The name that it may be a slip for, and the shortest that it is a part of. */
export function suggestNames(name: string, names: string[]): string | undefined {
  const longer = names
    .filter((each) => name.length > 2 && each.toLowerCase().includes(name.toLowerCase()))
    .sort((a, b) => a.length - b.length);
  const nearest = findNearest(name, names) ?? [];
  const near = [...new Set([nearest, longer].flat())].slice(0, MAX_NAMES);
  return near.length > 0 ? `Did you mean ${near.join(' or ')}?` : undefined;
}

/** The exports that have a member of that name. */
export async function suggestOwners(site: Site, name: string): Promise<string | undefined> {
  const { results } = await searchSite(site, site.defaultLanguage)(name, { only: 'reference' });
  const rows = results
    .filter(
      ({ kind, title }) => !['page', 'api', 'section'].includes(kind) && title.join('') === name,
    )
    .map(({ place, sharedWith = [], href }) => {
      const owners = [place.at(-1), ...sharedWith].slice(0, MAX_NAMES);
      return `\n- ${owners.join(', ')}: ${site.resolveHref(href)}`;
    });
  return rows.length > 0 ? `"${name}" is a member of:${rows.join('')}` : undefined;
}
