import { decodePath, fromSegments, isWithin, splitUrl, toSegments } from './paths.js';
import { isSpecialPath, type RouteRules } from './rules.js';

export type DocsTab = 'components-api' | 'hooks-api';

export interface Route {
  /** The language that the URL names, or else the default one. */
  language: string;
  /** Decoded, without base path or language, with its docs tab and a final slash. */
  path: string;
  /** What finds the page in the navigation. It never shows in a URL. */
  key: string;
  docsTab?: DocsTab;
  /** Whether the page exists once, with no language prefix. */
  special: boolean;
  playground: boolean;
  /** Empty, or with its `?`. */
  query: string;
  /** Empty, or with its `#`. */
  hash: string;
}

function isDocsTab(segment: string | undefined): segment is DocsTab {
  return segment === 'components-api' || segment === 'hooks-api';
}

/** The lookup key of a decoded path that has no base path, language, query or hash. */
export function getKey(path: string): string {
  const segments = toSegments(path);
  if (isDocsTab(segments.at(-1))) segments.pop();
  if (segments[0] === 'api') segments[0] = 'api-docs';
  return `/${segments.join('/')}`;
}

/** Reads a URL's path, query and hash, as the address bar has them. It never throws. */
export function parseRoute(url: string, rules: RouteRules): Route {
  const { pathname, query, hash } = splitUrl(url);
  const decoded = decodePath(pathname);
  const base = isWithin(decoded, rules.basePath) ? toSegments(rules.basePath) : [];
  const segments = toSegments(decoded).slice(base.length);
  const prefix = rules.languages.find((language) => language === segments[0]);
  if (prefix) segments.shift();
  const path = fromSegments(segments);
  const last = segments.at(-1);
  return {
    language: prefix ?? rules.languages[0] ?? 'en',
    path,
    key: getKey(path),
    ...(isDocsTab(last) && { docsTab: last }),
    special: isSpecialPath(path, rules),
    playground: isWithin(path, rules.playgroundPath),
    query,
    hash,
  };
}
