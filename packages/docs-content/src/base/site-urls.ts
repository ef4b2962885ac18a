import { posix } from 'node:path';
import {
  decodePath,
  encodePath,
  getHref,
  isWithin,
  parseRoute,
  splitUrl,
  type RouteRules,
} from '@vitrine/docs-core';
import { locatePublicFile } from './files/public-file.js';
import type { Family } from './versions.js';

/** A URL that is still to get the reader's language. */
export type Href = (language: string) => string;

/** Knows what the site serves, and so what a path from its root means. */
export interface SiteUrls {
  /** The folders whose `public/` is served: the site's, after that of a version. */
  roots: string[];
  /** The URL of a decoded path that has no language: an asset, or a file in `public/`. */
  toFileUrl(path: string): string;
  /** The file in `public/` that a decoded path names, with or without the base path. */
  findPublicFile(path: string): { path: string; file: string } | undefined;
  /** Whether a page or a file is served at a URL from the root. */
  exists(url: string): boolean;
  /** A URL from the root, as an author writes it. One that names a language keeps it. */
  resolve(url: string): Href;
}

/** `moved` has the path of each page with a slug, by the path that it would have without. */
export function createSiteUrls(
  { root, family }: { root: string; family: Family },
  rules: RouteRules,
  pagePaths: Set<string>,
  moved: Map<string, string>,
): SiteUrls {
  const baseless = { ...rules, basePath: '' };
  const toFileUrl = (path: string): string => encodePath(rules.basePath + path);

  function removeBase(path: string): string {
    const base = [rules.basePath, family.basePath].find((each) =>
      `${path}/`.startsWith(`${each}/`),
    );
    return base === undefined ? path : path.slice(base.length) || '/';
  }

  const current = family.self?.current;
  const roots = current ? [root, current.root] : [root];
  const follow = (path: string): string => (!pagePaths.has(path) && moved.get(path)) || path;
  const isPage = (path: string): boolean =>
    pagePaths.has(follow(parseRoute(encodePath(path), baseless).path));
  const isPublic = (path: string): boolean =>
    [path, `${path}/index.html`].some((each) => locatePublicFile(roots, each));

  /** Where a path leads that is in another version: one that it names, or else the current one. */
  function findElsewhere(path: string): { path: string; rules: RouteRules } | undefined {
    if (isPage(path) || isPublic(path)) return undefined;
    const version = family.versions.find((each) => isWithin(path, each.path));
    if (version) {
      const basePath = family.basePath + version.path;
      return { path: path.slice(version.path.length) || '/', rules: { ...rules, basePath } };
    }
    const isOfCurrent = current?.paths.has(parseRoute(encodePath(path), baseless).path);
    return current && isOfCurrent ? { path, rules: current.rules } : undefined;
  }

  /** The decoded path. The author may have written the base path, or a page may be named like it. */
  function readPath(url: string): string {
    const path = posix.join('/', decodePath(splitUrl(url).pathname));
    return isPage(path) || isPublic(path) ? path : removeBase(path);
  }

  return {
    roots,
    toFileUrl,
    findPublicFile(written) {
      const normal = posix.join('/', written);
      for (const path of [normal, removeBase(normal)]) {
        const file = locatePublicFile(roots, path);
        if (file) return { path, file };
      }
      return undefined;
    },
    exists: (url) => [isPage, isPublic, findElsewhere].some((test) => test(readPath(url))),
    resolve(url) {
      const { query, hash } = splitUrl(url);
      const path = readPath(url);
      // A file that the build adds later, such as /sitemap.xml, is known by its extension.
      if (!isPage(path) && (isPublic(path) || /\.[a-z][a-z\d]*$/i.test(path))) {
        return () => toFileUrl(path) + query + hash;
      }
      const other = findElsewhere(path);
      const within = other?.path ?? path;
      const route = parseRoute(encodePath(within), baseless);
      const named = within.split('/')[1] === route.language ? route.language : undefined;
      const target = encodePath(other ? route.path : follow(route.path)) + query + hash;
      return (language) => getHref(target, named ?? language, other?.rules ?? rules);
    },
  };
}
