import { encodePath, type SiteModel } from '@vitrine/docs-core';
import { SEARCH_FILES } from '@vitrine/docs-core/search';
import { getCompilerVersion } from '../../base/cache/compiler-version.js';
import { hash } from '../../base/cache/hash.js';
import type { Config } from '../../base/config-types.js';
import type { Asset } from '../../base/model.js';
import type { CompiledSite } from '../../site/compiled-site.js';
import type { SitePage } from '../../site/site-page.js';
import { buildIndex } from './build-index.js';
import { getRowKey } from './share-rows.js';
import { listSources, type Source } from './sources.js';

/** Characters of source for each file. Past the most files, files grow: hosts limit their number. */
const TERMS = { each: 36_000, most: 512 };
const ENTRIES = { each: 12_000, most: 2048 };

/** About how many characters the index takes in: not the code of demos, and a shared row once. */
function measure(sources: Source[]): number {
  const rows = new Map(
    sources.flatMap((source) => source.rows.map((row) => [getRowKey(source, row), row])),
  );
  const sections = sources.flatMap((source) =>
    source.sections.map((each) => ({ ...each, demos: [] })),
  );
  return [...sections, ...rows.values()].reduce(
    (sum, each) => sum + JSON.stringify(each).length,
    1,
  );
}

/** The names of the files follow from the size of the text, so nothing is indexed until one is read. */
function planIndex(sources: Source[], synonyms: string[][], site: SiteModel) {
  const texts = [...sources, synonyms].map((each) => JSON.stringify(each));
  const size = measure(sources);
  const count = ({ each, most }: typeof TERMS) => Math.min(Math.ceil(size / each), most);
  const counts = { terms: count(TERMS), entries: count(ENTRIES) };
  const id = hash(getCompilerVersion(), texts.map((text) => hash(text)).join()).slice(0, 8);
  const folder = `/_vitrine/search/${site.language}.${id}/`;

  let files: Map<string, string> | undefined;
  const assets = [
    SEARCH_FILES.manifest,
    SEARCH_FILES.pages,
    SEARCH_FILES.words,
    ...Array.from({ length: counts.terms }, (_, index) => SEARCH_FILES.terms(index)),
    ...Array.from({ length: counts.entries }, (_, index) => SEARCH_FILES.entries(index)),
  ].map((name): Asset => ({
    path: folder + name,
    read: async () => (files ??= buildIndex(sources, synonyms, counts)).get(name) ?? '[]',
  }));
  return { folder, assets };
}

/** Gives each language of a site its search index. */
export function addSearch(
  compiled: CompiledSite,
  pages: SitePage[],
  { synonyms }: Config['search'],
): CompiledSite {
  const demos = new Map(compiled.assets.map(({ path, code }) => [path, code]));
  const plans = compiled.sites.map((site) => {
    const sources = listSources(pages, site, (url) =>
      demos.get(url.slice(site.routes.basePath.length)),
    );
    return { site, ...planIndex(sources, synonyms, site) };
  });
  return {
    ...compiled,
    sites: plans.map(({ site, folder }) => ({
      ...site,
      searchUrl: encodePath(site.routes.basePath + folder),
    })),
    assets: [...compiled.assets, ...plans.flatMap(({ assets }) => assets)],
  };
}
