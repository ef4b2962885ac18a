import { encodePath, isOutsideUrl, normalizePath } from './paths.js';
import type { RouteRules } from './rules.js';

/** The URLs of the stylesheets that a path loads. One with no `pathContains` loads everywhere. */
export function getStylesheets(
  path: string,
  stylesheets: { href: string; pathContains?: string }[],
  rules: RouteRules,
): string[] {
  const hrefs = stylesheets
    .filter(({ pathContains = '' }) => normalizePath(path).includes(normalizePath(pathContains)))
    .map(({ href }) => (isOutsideUrl(href) ? href : encodePath(rules.basePath) + href));
  return [...new Set(hrefs)];
}
