import type { Language, RouteRules } from '@vitrine/docs-core';
import { loadApi } from '../api/load-api.js';
import type { SiteApi } from '../api/render/render-api.js';
import { createCache } from '../cache/cache.js';
import type { Config, ConfigProblem } from '../config/config.js';
import { createDemoCompiler } from '../demos/demo-compiler.js';
import type { Report } from '../diagnostics/diagnostic.js';
import type { Plugins } from '../markdown/plugins/plugins.js';
import type { CompiledSite } from './compiled-site.js';
import { findPages, type SourcePage } from './find-pages.js';
import { checkFolderDepth } from './folder-navigation.js';
import { getLanguages } from './languages.js';
import { checkPublicFolder, listContent } from './list-content.js';
import { loadPage, type LoadedPage } from './load-page.js';
import { createReferences } from './references.js';
import { createSiteUrls, type SiteUrls } from './site-urls.js';

/** Enough to keep the disk busy, and far from any limit on open files. */
const PAGES_AT_ONCE = 8;

export interface Content extends Pick<
  CompiledSite,
  'assets' | 'modules' | 'withheldCount' | 'dependencies'
> {
  languages: Language[];
  rules: RouteRules;
  urls: SiteUrls;
  /** Every route, even one whose file cannot be read. */
  routes: SourcePage[];
  pages: LoadedPage[];
  api: SiteApi;
  apiProblems: ConfigProblem[];
}

interface ContentOptions {
  root: string;
  config: Config;
  plugins?: Plugins;
  report: Report;
  onProgress?: (done: number, total: number) => void;
}

/** Reads `content/`: its pages, the demos, images and files that they use, and the API reference. */
export async function loadContent(options: ContentOptions): Promise<Content> {
  const { root, config, plugins, report, onProgress } = options;
  const files = listContent(root, report);
  checkPublicFolder(root, report);
  const languages = getLanguages(config, files);
  const { basePath, specialPaths, playgroundPath } = config;
  const rules = {
    basePath,
    languages: languages.map(({ code }) => code),
    specialPaths,
    playgroundPath,
  };
  const routes = findPages(files, rules, report);
  if (!config.nav) checkFolderDepth(routes, report);
  const reference = await loadApi({ root, config, rules, written: routes, report });
  const paths = new Set([...routes, ...reference.pages].map(({ path }) => path));
  const urls = createSiteUrls(root, rules, paths);
  const references = createReferences({ root, rules, pages: routes, urls, report });
  const demos = createDemoCompiler({ root, config, report });
  const loader = { root, cache: createCache(root, 'pages'), plugins, demos, references, report };

  const loaded: (LoadedPage | undefined)[] = [];
  const queue = routes.entries();
  let done = 0;
  onProgress?.(done, routes.length);
  async function work(): Promise<void> {
    for (const [index, route] of queue) {
      loaded[index] = await loadPage(route, loader);
      done += 1;
      onProgress?.(done, routes.length);
    }
  }
  await Promise.all(Array.from({ length: PAGES_AT_ONCE }, work));

  const compiled = await demos.finish();
  const pages = loaded.filter((page) => page !== undefined);
  const { api, tabs } = await reference.link(pages, compiled.importedNames);
  for (const { path } of tabs) paths.add(path);
  return {
    languages,
    rules,
    urls,
    // A tab shares its page's key and files, so the page comes first.
    routes: [...routes, ...reference.pages, ...tabs],
    pages: [...pages, ...reference.pages],
    api,
    apiProblems: reference.problems,
    assets: [...compiled.assets, ...references.copies.map(({ asset }) => asset)],
    modules: compiled.modules,
    withheldCount: compiled.withheldCount,
    dependencies: [
      ...compiled.dependencies,
      ...reference.dependencies,
      ...references.copies.map(({ file }) => file),
    ],
  };
}
