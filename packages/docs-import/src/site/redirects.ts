import { isOutsideUrl, splitUrl } from '@vitrine/docs-core';
import type { Source, SourceSite } from '../source/model.js';
import { toPath } from '../source/pages.js';
import { listPaths } from '../tools/shared/react-pages.js';
import { isServable } from './settle-pages.js';

/** Leaves the redirects that the new site can serve, each in one step to its end. */
export function settleRedirects(source: Source, site: SourceSite): void {
  const pages = new Set(
    [...site.pages.map(({ path }) => path), ...(site.apiPaths ?? [])].map((path) =>
      path.toLowerCase(),
    ),
  );
  const hasPage = (url: string) => pages.has(toPath(splitUrl(url).pathname).toLowerCase());
  const strip = (url: string) =>
    site.basePath && url.startsWith(`${site.basePath}/`) && !hasPage(url)
      ? url.slice(site.basePath.length)
      : url;

  // A link in the app bar may name a folder, whose first page the old tool showed.
  const listed = listPaths(site.nav);
  for (const { href } of site.links ?? []) {
    const first =
      href.startsWith('/') && listed.find((path) => path.startsWith(`${toPath(href)}/`));
    if (first && !site.redirects.has(toPath(href))) site.redirects.set(toPath(href), first);
  }

  const settled = new Map<string, [string, string]>();
  for (const [from, written] of site.redirects) {
    if (hasPage(from)) continue;
    let to = strip(written);
    const chain = new Set([from]);
    while (
      !isOutsideUrl(to) &&
      !hasPage(to) &&
      site.redirects.has(toPath(to)) &&
      !chain.has(toPath(to))
    ) {
      chain.add(toPath(to));
      to = strip(site.redirects.get(toPath(to)) ?? to);
    }
    const isSound =
      /^https?:\/\//.test(to) || (to.startsWith('/') && (hasPage(to) || !chain.has(toPath(to))));
    if (isSound && isServable(from, site)) settled.set(from.toLowerCase(), [from, to]);
    else
      source.reportAt(
        site.config,
        from,
        `The redirect from "${from}" cannot be served, and is left out.`,
      );
  }
  site.redirects = new Map(settled.values());
}
