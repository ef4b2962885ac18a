import { getPageKey } from './entry-key.js';
import type { NavEntry } from './types.js';

export interface NavProblem {
  /** `duplicate` is an error. A `missing` entry has no page, and is left out of the navigation. */
  type: 'duplicate' | 'missing';
  entry: NavEntry;
  /** The way to the entry from the top level: `[2, 'children', 0]`. */
  at: (string | number)[];
}

/** Finds the entries that have no page, and those that repeat one. */
export function checkNavigation(
  entries: NavEntry[],
  hasPage: (key: string) => boolean,
): NavProblem[] {
  const problems: NavProblem[] = [];
  const seen = new Set<string>();

  function visit(entry: NavEntry, at: NavProblem['at']): void {
    const key = getPageKey(entry);
    if (key !== undefined && (hasPage(key) || !entry.children)) {
      if (seen.has(key)) problems.push({ type: 'duplicate', entry, at });
      else if (!hasPage(key)) problems.push({ type: 'missing', entry, at });
      seen.add(key);
    }
    entry.children?.forEach((child, index) => visit(child, [...at, 'children', index]));
  }

  entries.forEach((entry, index) => visit(entry, [index]));
  return problems;
}
