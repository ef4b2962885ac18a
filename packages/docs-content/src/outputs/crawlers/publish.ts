import { decodePath, getHref } from '@vitrine/docs-core';
import type { Asset } from '../../base/model.js';
import type { Assembly } from '../../site/assemble-site.js';
import type { CompiledSite } from '../../site/compiled-site.js';
import { addCards } from '../cards/add-cards.js';
import { addListings, isCanonical, TWIN_NAME } from './listing.js';
import { writeLlmsTxt } from './llms-txt.js';
import { writeRobots, writeSitemap } from './sitemap.js';
import { writeTwin } from './twin.js';

/**
 * Adds the social cards, the sitemap, `robots.txt`, each language's `llms.txt` and the twins, unless `public/` has them.
 * None is written until it is asked for.
 */
export function publishForCrawlers(assembly: Assembly): CompiledSite {
  const { site, pages: texts, editions, content } = assembly;
  const { urls, rules } = content;
  const { basePath } = rules;
  const origin = site.sites[0]?.url;
  const { pages, assets: cards } = addCards(addListings(site.pages), assembly);
  const toPath = (href: string) => decodePath(href).slice(basePath.length);
  const assetsByUrl = new Map(site.assets.map((asset) => [basePath + asset.path, asset]));
  const canonical = pages.filter(isCanonical);
  const twinned = new Set(canonical.map(({ href }) => href));
  const sitemapUrl = origin && origin + urls.toFileUrl('/sitemap.xml');
  const isCurrent = !site.sites[0]?.isOtherVersion;

  const files: Asset[] = [];
  if (isCurrent) files.push({ path: '/robots.txt', read: async () => writeRobots(sitemapUrl) });
  if (isCurrent && origin)
    files.push({ path: '/sitemap.xml', read: async () => writeSitemap(canonical, origin) });

  for (const edition of editions) {
    const { language, t } = edition;
    const model = site.sites.find((each) => each.language === language);
    if (!model) continue;
    const listed = pages.filter((page) => page.listing && page.language === language);
    files.push({
      path: `${toPath(getHref('/', language, rules))}llms.txt`,
      read: async () => writeLlmsTxt(model, edition, listed),
    });
    for (const page of texts) {
      if (page.model.language !== language || !twinned.has(page.model.href)) continue;
      files.push({
        path: toPath(page.model.href) + TWIN_NAME,
        read: () => writeTwin(page, origin ?? '', { t, assetsByUrl }),
      });
    }
  }
  const own = files.filter(({ path }) => urls.findPublicFile(path)?.path !== path);
  return { ...site, pages, assets: [...site.assets, ...cards, ...own] };
}
