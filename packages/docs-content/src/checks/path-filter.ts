import { findNearest, parseRoute, type RouteRules } from '@vitrine/docs-core';

/**
 * Tells whether a page's path is at or below one of some paths; with none, every page is. It throws
 * for a path that has no page, since a check of nothing would pass.
 */
export function createPathFilter(
  only: string[],
  rules: RouteRules,
  pages: { path: string }[],
): (path: string) => boolean {
  const prefixes = only.map((written) => {
    const prefix = parseRoute(written, rules).path;
    if (pages.some(({ path }) => path.startsWith(prefix))) return prefix;
    const folders = pages.flatMap(({ path }) =>
      [...path.matchAll(/(?<=.)\//g)].map(({ index }) => path.slice(0, index + 1)),
    );
    const nearest = findNearest(prefix, new Set(folders));
    const hint = nearest ? `Did you mean "${nearest}"?` : 'Give the start of an address.';
    throw new Error(`No page is at or below "${written}". ${hint}`);
  });
  return (path) => only.length === 0 || prefixes.some((prefix) => `${path}/`.startsWith(prefix));
}
