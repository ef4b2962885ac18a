import type { CompiledSite } from '@vitrine/docs-content';
import { createSearch } from '@vitrine/docs-core/search';

/** Queries one language of a compiled site through its assets, as the browser does. */
export function openSearch(site: CompiledSite, edition = 0) {
  const { searchUrl, routes } = site.sites[edition];
  const loaded = new Set<string>();
  const search = createSearch(async (name) => {
    loaded.add(name);
    const asset = site.assets.find(({ path }) => routes.basePath + path === searchUrl + name);
    return JSON.parse(String(await asset.read()));
  });
  const find = async (query, options?) => (await search(query, options)).results;
  const hrefs = async (query, options?) => (await find(query, options)).map(({ href }) => href);
  return { search, find, hrefs, loaded };
}
