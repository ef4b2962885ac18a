import { getKey } from '../routes/parse-route.js';
import { decodePath, isOutsideUrl, splitUrl } from '../routes/paths.js';
import type { NavEntry } from './types.js';

/** The lookup key of an entry's pathname, unless it has none or that leads outside. */
export function getEntryKey({ pathname }: NavEntry): string | undefined {
  if (pathname === undefined || isOutsideUrl(pathname)) return undefined;
  return getKey(decodePath(splitUrl(pathname).pathname));
}

/**
 * The key of the page that an entry would be. A subheader is never one, and a group leaves its page
 * to an entry inside it with the same path: their pathnames only name a translation.
 */
export function getPageKey(entry: NavEntry): string | undefined {
  const key = getEntryKey(entry);
  if (key === undefined || entry.subheader !== undefined) return undefined;
  return holdsPage(entry, key) ? undefined : key;
}

function holdsPage({ children = [] }: NavEntry, key: string): boolean {
  return children.some(
    (child) =>
      (child.subheader === undefined && getEntryKey(child) === key) || holdsPage(child, key),
  );
}
