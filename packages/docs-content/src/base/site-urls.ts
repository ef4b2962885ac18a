import { join, posix } from 'node:path';
import {
  decodePath,
  encodePath,
  getHref,
  parseRoute,
  splitUrl,
  type RouteRules,
} from '@vitrine/docs-core';
import { isFile } from './files/site-path.js';

/** A URL that is still to get the reader's language. */
export type Href = (language: string) => string;

/** Knows what the site serves, and so what a path from its root means. */
export interface SiteUrls {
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
  root: string,
  rules: RouteRules,
  pagePaths: Set<string>,
  moved: Map<string, string>,
): SiteUrls {
  const baseless = { ...rules, basePath: '' };
  const toFileUrl = (path: string): string => encodePath(rules.basePath + path);

  function removeBase(path: string): string {
    const hasBase = `${path}/`.startsWith(`${rules.basePath}/`);
    return hasBase ? path.slice(rules.basePath.length) || '/' : path;
  }

  const getPublicFile = (path: string): string => join(root, 'public', path);
  const follow = (path: string): string => (!pagePaths.has(path) && moved.get(path)) || path;
  const isPage = (path: string): boolean =>
    pagePaths.has(follow(parseRoute(encodePath(path), baseless).path));
  const isPublic = (path: string): boolean =>
    isFile(getPublicFile(path)) || isFile(join(getPublicFile(path), 'index.html'));

  /** The decoded path. The author may have written the base path, or a page may be named like it. */
  function readPath(url: string): string {
    const path = posix.join('/', decodePath(splitUrl(url).pathname));
    return isPage(path) || isPublic(path) ? path : removeBase(path);
  }

  return {
    toFileUrl,
    findPublicFile(written) {
      const normal = posix.join('/', written);
      const path = [normal, removeBase(normal)].find((item) => isFile(getPublicFile(item)));
      return path === undefined ? undefined : { path, file: getPublicFile(path) };
    },
    exists: (url) => [isPage, isPublic].some((test) => test(readPath(url))),
    resolve(url) {
      const { query, hash } = splitUrl(url);
      const path = readPath(url);
      // A file that the build adds later, such as /sitemap.xml, is known by its extension.
      if (!isPage(path) && (isPublic(path) || /\.[a-z][a-z\d]*$/i.test(path))) {
        return () => toFileUrl(path) + query + hash;
      }
      const route = parseRoute(encodePath(path), baseless);
      const named = path.split('/')[1] === route.language ? route.language : undefined;
      const target = encodePath(follow(route.path)) + query + hash;
      return (language) => getHref(target, named ?? language, rules);
    },
  };
}
