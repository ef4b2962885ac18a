import { decodePath, getHref } from '@vitrine/docs-core';
import type { Cache } from '../../base/cache/cache.js';
import { hash } from '../../base/cache/hash.js';
import type { Asset } from '../../base/model.js';
import type { SiteUrls } from '../../base/site-urls.js';
import type { CompiledSite } from '../../site/compiled-site.js';
import type { Edition } from '../../site/edition.js';
import { addListings, isCanonical } from './listing.js';
import { writeRobots, writeSitemap } from './sitemap.js';

/** The sitemap, `robots.txt`, each language's `llms.txt` and the twins, unless `public/` has them. */
function createAssets(
  { sites, pages, assets }: CompiledSite,
  editions: Edition[],
  urls: SiteUrls,
  cache: Cache,
): Asset[] {
  const origin = sites[0]?.url;
  const basePath = sites[0]?.routes.basePath ?? '';
  const toPath = (href: string) => decodePath(href).slice(basePath.length);
  const assetsByUrl = new Map(assets.map((asset) => [basePath + asset.path, asset]));
  const canonical = pages.filter(isCanonical);
  const sitemapUrl = origin && origin + urls.toFileUrl('/sitemap.xml');

  const files: Asset[] = [{ path: '/robots.txt', read: async () => writeRobots(sitemapUrl) }];
  if (origin)
    files.push({ path: '/sitemap.xml', read: async () => writeSitemap(canonical, origin) });

  for (const edition of editions) {
    const { language, rules, t } = edition;
    const site = sites.find((each) => each.language === language);
    if (!site) continue;
    const strings = hash(JSON.stringify(edition.config.translations));
    const listed = pages.filter((page) => page.listing && page.language === language);
    files.push({
      path: `${toPath(getHref('/', language, rules))}llms.txt`,
      read: async () => (await import('./llms-txt.js')).writeLlmsTxt(site, edition, listed),
    });
    for (const page of listed.filter(isCanonical)) {
      files.push({
        path: toPath(page.listing.markdownUrl),
        read: () =>
          cache.get([JSON.stringify([page, origin]), strings], async () =>
            (await import('../twins/twin.js')).writeTwin(page, { origin, t, assetsByUrl }),
          ),
      });
    }
  }
  return files.filter(({ path }) => urls.findPublicFile(path)?.path !== path);
}

/** Adds what crawlers and assistants read. None of its files is written until it is asked for. */
export function publishForCrawlers(
  site: CompiledSite,
  editions: Edition[],
  urls: SiteUrls,
  cache: Cache,
): CompiledSite {
  const listed = { ...site, pages: addListings(site.pages) };
  return { ...listed, assets: [...site.assets, ...createAssets(listed, editions, urls, cache)] };
}
