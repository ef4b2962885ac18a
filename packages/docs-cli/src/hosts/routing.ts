import type { CompiledSite } from '@vitrine/docs-content';
import { encodePath } from '@vitrine/docs-core';

/** What a host has to do besides serving files. Paths are decoded, and have the base path. */
export interface Routing {
  /** Empty, or a path with no final slash. */
  basePath: string;
  /** `to` is a URL that is safe in any host's config. */
  redirects: { from: string; to: string; isPermanent: boolean }[];
  /** The default language's prefix, which is taken off whatever follows it: `/kit/en/`. */
  defaultPrefix: string;
  /** The folders that have a `404.html`, the outermost last. */
  notFound: string[];
}

export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';

/** Below a site's root, the files whose names change with their contents. */
export const CONTENT_ADDRESSED = '(?:_next/static|_vitrine/[^/]+)/';

/** Encodes what a config file would read as a separator, a quote or a variable. */
const toLocation = (url: string) =>
  url.replace(/[^!-~]+|["\\$]/gu, (text) => (text === '$' ? '%24' : encodePath(text)));

export function getRouting({ sites, redirects }: CompiledSite): Routing {
  const { basePath = '', languages: [first = 'en', ...others] = [] } = sites[0]?.routes ?? {};
  const roots = [...others.map((code) => `/${code}/`), '/'];
  return {
    basePath,
    redirects: redirects
      // A server never sees the hash, so only the page of such a redirect can join it to its own.
      .filter(({ from, joinsHash }) => !joinsHash && !from.startsWith(`/${first}/`))
      .map(({ from, to }) => ({
        from: basePath + from,
        to: toLocation(to),
        // Browsers keep a permanent redirect, and would never see a home page that is added later.
        isPermanent: !roots.includes(from),
      })),
    defaultPrefix: `${basePath}/${first}/`,
    notFound: roots.map((root) => basePath + root),
  };
}

/** The redirects of a site and its older versions, and one from the host's root to a base path. */
export function listRedirects(routings: Routing[]): Routing['redirects'] {
  const basePath = routings[0]?.basePath;
  return [
    ...(basePath ? [{ from: '/', to: toFolderUrl(basePath), isPermanent: false }] : []),
    ...routings.flatMap(({ redirects }) => redirects),
  ];
}

/** The folders that have a `404.html`, each before those that hold it. */
export const listNotFound = (routings: Routing[]): string[] =>
  routings.toReversed().flatMap(({ notFound }) => notFound);

export const toFolderUrl = (basePath: string): string => toLocation(encodePath(`${basePath}/`));
