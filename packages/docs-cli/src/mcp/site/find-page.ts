import { decodePath, isOutsideUrl, parseRoute } from '@vitrine/docs-core';
import type { Page, Site } from './site.js';
import { suggestPage } from './suggest-page.js';

export interface Address {
  page: Page;
  /** The language that was asked for, which the page may not be written in. */
  language: string;
  anchor: string;
}

/** One of the site's languages, by its code or that of a regional form of it. */
export function findLanguage({ index }: Site, wanted: string): string {
  const codes = index.languages.map(({ code }) => code);
  const tag = wanted.trim().toLowerCase();
  const found =
    codes.find((code) => code.toLowerCase() === tag) ??
    codes.find((code) => code.toLowerCase().split('-')[0] === tag.split(/[-_]/)[0]);
  if (!found) throw new Error(`The site has no language "${wanted}". It has ${codes.join(', ')}.`);
  return found;
}

/** An address is only ever looked up in the site's list of pages, and never requested as it is given. */
function toPath({ root, index }: Site, given: string): string {
  const url = given.trim();
  if (!isOutsideUrl(url)) return `/${url.replace(/^\.?\//, '')}`;
  const origins = [root, index.url ?? ''].flatMap((each) =>
    URL.canParse(each) ? new URL(each).origin : [],
  );
  const { origin = '', pathname = '', hash = '' } = URL.canParse(url) ? new URL(url) : {};
  if (!origins.includes(origin)) {
    throw new Error(`${url} is outside ${index.title} (${root}/), and nothing else is read.`);
  }
  return pathname + hash;
}

/** The page at a URL or a path, with or without its base path, language, final slash or twin's name. */
export function findPage(site: Site, given: string): Address {
  const { basePath, languages, pages, redirects } = site.index;
  function parse(url: string) {
    const bare = url.replace(/(\/index\.html(\.md)?|\.mdx?)(?=[?#]|$)/, '');
    const rules = {
      languages: languages.map(({ code }) => code),
      specialPaths: [],
      playgroundPath: '',
    };
    // A path such as `/docs/` may be the root of a site under `/docs`, or a page in it.
    const routes = [basePath, ''].map((base) => parseRoute(bare, { ...rules, basePath: base }));
    return routes.map(({ path, language, hash }) => {
      const page =
        pages.find((each) => each.path === path) ??
        pages.find((each) => each.path.toLowerCase() === path.toLowerCase());
      return { page, path, language, anchor: decodePath(hash.slice(1)) };
    });
  }

  const routes = parse(toPath(site, given));
  for (const { page, path, language, anchor } of routes) {
    if (page) return { page, language, anchor };
    const target = redirects[path];
    if (target === undefined) continue;
    const [moved] = isOutsideUrl(target) ? [] : parse(target);
    if (!moved?.page) throw new Error(`${given} has moved to ${site.resolveHref(target)}.`);
    return { page: moved.page, language, anchor: moved.anchor || anchor };
  }
  throw new Error(`There is no page at ${given}. ${suggestPage(site, routes[0]?.path ?? '')}`);
}
