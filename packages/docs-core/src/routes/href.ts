import { parseRoute } from './parse-route.js';
import { decodePath, encodePath, normalizePath, splitUrl } from './paths.js';
import { isSpecialPath, type RouteRules } from './rules.js';

/**
 * The public URL of a path, which may carry a query and a hash, and may be percent-encoded. Pass a
 * decoded path through `encodePath` first if it can hold a `?`, `#` or `%` of its own.
 */
export function getHref(path: string, language: string, rules: RouteRules): string {
  const { pathname, query, hash } = splitUrl(path);
  const decoded = decodePath(pathname);
  const prefix = language === rules.languages[0] || isSpecialPath(decoded, rules) ? '' : language;
  return encodePath(normalizePath(`${rules.basePath}/${prefix}/${decoded}`)) + query + hash;
}

/** The same path, query and hash in another language. */
export function switchLanguage(url: string, language: string, rules: RouteRules): string {
  const { path, query, hash } = parseRoute(url, rules);
  return getHref(encodePath(path) + query + hash, language, rules);
}
