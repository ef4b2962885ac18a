import { decodePath, isOutsideUrl, isWithin, splitUrl, type PageModel } from '@vitrine/docs-core';
import type { Inspection } from '../../compile-site.js';
import { getFile } from '../../site/load-page.js';
import { getAnchors, type Anchors } from './anchors.js';
import { createAppRouteMatcher } from './app-routes.js';

const MAX_REDIRECTS = 10;

export type Destination =
  | { type: 'page'; page: PageModel; hash: string; anchors: Anchors; file?: string }
  /** A file, a route of the site's own app, or another site: nothing more can be told of it. */
  | { type: 'other' }
  | { type: 'missing' };

/** Gives a function that tells where a reader ends up after following a compiled link. */
export function createDestinations({
  root,
  site,
  content,
  family,
}: Inspection): (href: string, from?: PageModel) => Destination {
  const { basePath } = content.rules;
  const withSlash = (path: string) => path.replace(/\/?$/, '/');
  const pages = new Map(
    site.pages
      .filter(({ kind }) => kind !== 'not-found')
      .map((page) => [decodePath(page.href), page]),
  );
  const redirects = new Map(site.redirects.map((each) => [basePath + each.from, each]));
  const assets = new Set(site.assets.map(({ path }) => basePath + path));
  const sources = new Map(content.pages.map((page) => [page.path, page]));
  const isAppRoute = createAppRouteMatcher(root);
  const anchorsByPage = new Map<PageModel, Anchors>();

  function arriveAt(page: PageModel, hash: string): Destination {
    const source = sources.get(page.path);
    const loaded = source && getFile(source, page.language);
    const anchors = anchorsByPage.get(page) ?? getAnchors(page, loaded?.parsed.anchors ?? []);
    anchorsByPage.set(page, anchors);
    // What follows ":~:" is a text fragment, which names no element.
    const id = decodePath(hash.slice(1).replace(/:~:.*/s, ''));
    return { type: 'page', page, hash: id, anchors, file: loaded?.file };
  }

  function follow(href: string, from?: PageModel, hops = 0): Destination {
    if (isOutsideUrl(href)) return { type: 'other' };
    const { pathname, hash } = splitUrl(href);
    if (pathname === '' && from) return arriveAt(from, hash);
    // The compiler leaves a relative link as it is written only when it leads nowhere.
    if (!pathname.startsWith('/')) return { type: 'missing' };

    const path = decodePath(pathname);
    const page = pages.get(withSlash(path));
    if (page) return arriveAt(page, hash);
    const redirect = redirects.get(withSlash(path));
    if (redirect && hops < MAX_REDIRECTS) {
      const { to, joinsHash } = redirect;
      const kept = joinsHash ? hash.replace('#', '-') : splitUrl(to).hash ? '' : hash;
      return follow(to + kept, from, hops + 1);
    }

    const isOfOtherVersion = family.self
      ? !isWithin(path, basePath)
      : family.versions.some((version) => isWithin(path, basePath + version.path));
    if (isOfOtherVersion) return { type: 'other' };

    const inSite = path.slice(basePath.length);
    const isServed =
      assets.has(path) ||
      [inSite, `${withSlash(inSite)}index.html`].some(content.urls.findPublicFile) ||
      isAppRoute(inSite);
    return { type: isServed ? 'other' : 'missing' };
  }

  return follow;
}
