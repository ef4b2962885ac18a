import type { Language, RouteRules } from '@vitrine/docs-core';
import { createCache } from '../base/cache/cache.js';
import type { Config } from '../base/config-types.js';
import type { ConfigProblem, Diagnostic } from '../base/diagnostics/diagnostic.js';
import { createSiteUrls, type SiteUrls } from '../base/site-urls.js';
import { createDemoCompiler } from '../demos/demo-compiler.js';
import type { Plugins } from '../pages/plugins/plugins.js';
import type { CompiledSite } from './compiled-site.js';
import { findPages, type SourcePage } from './find-pages.js';
import { checkFolderDepth } from './folder-navigation.js';
import { getLanguages } from './languages.js';
import { checkPublicFolder, listContent } from './list-content.js';
import { loadPage, type LoadedPage } from './load-page.js';
import { loadApi } from './reference/load-api.js';
import type { SiteApi } from './reference/render-api.js';
import { createReferences } from './references.js';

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
  diagnostics: Diagnostic[];
  /** Reads these Markdown files again, and takes every other file to be as it was. */
  reload(files: string[]): Promise<Content>;
}

interface ContentOptions {
  root: string;
  config: Config;
  plugins?: Plugins;
  onProgress?: (done: number, total: number) => void;
}

/** Reads `content/`: its pages, the demos, images and files that they use, and the API reference. */
export async function loadContent(options: ContentOptions): Promise<Content> {
  const { root, config, plugins, onProgress } = options;
  const reported: Diagnostic[] = [];
  const report = (diagnostic: Diagnostic): void => void reported.push(diagnostic);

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

  const ofFolder = reported.splice(0);
  let ofPages: Diagnostic[] = [];
  const loaded = new Map<SourcePage, LoadedPage | undefined>();

  async function load(wanted: SourcePage[]): Promise<Content> {
    const files = new Set(wanted.flatMap((route) => route.files.map(({ file }) => file)));
    for (const file of files) demos.forget(file);
    const queue = wanted.values();
    async function work(): Promise<void> {
      for (const route of queue) {
        loaded.set(route, await loadPage(route, loader));
        onProgress?.(loaded.size, routes.length);
      }
    }
    await Promise.all(Array.from({ length: PAGES_AT_ONCE }, work));
    ofPages = [...ofPages.filter(({ file }) => !files.has(file)), ...reported.splice(0)];

    const compiled = demos.finish();
    const pages = routes.flatMap((route) => loaded.get(route) ?? []);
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
      diagnostics: [...ofFolder, ...ofPages, ...reported.splice(0)],
      reload: (edited) =>
        load(routes.filter((route) => route.files.some(({ file }) => edited.includes(file)))),
    };
  }

  onProgress?.(0, routes.length);
  return load(routes);
}
