import { join, sep } from 'node:path';
import { createCache } from './base/cache/cache.js';
import type { Config } from './base/config-types.js';
import { throwIfErrors } from './base/diagnostics/build-error.js';
import type { Diagnostic } from './base/diagnostics/diagnostic.js';
import { sortDiagnostics } from './base/diagnostics/format-diagnostics.js';
import { findClientConfig } from './base/files/find-client-config.js';
import { findPublicFile } from './base/files/public-file.js';
import { getLogos } from './config/check-config.js';
import { readConfig, resolveRoot, type LoadedConfig } from './config/load-config.js';
import { compileLibrary } from './library/compile-library.js';
import { publishForCrawlers } from './outputs/crawlers/publish.js';
import { addSearch } from './outputs/search/add-search.js';
import { loadPlugins } from './pages/plugins/load-plugins.js';
import { checkHouseAds } from './site/audience-model.js';
import { checkNav } from './site/check-nav.js';
import type { CompiledSite } from './site/compiled-site.js';
import { createEdition, type Edition } from './site/edition.js';
import { loadContent, type Content } from './site/load-content.js';
import { createNotFoundModel, createPageModel } from './site/page-model.js';
import { listRedirects, resolveRedirects } from './site/redirects.js';
import { createApiRenderer } from './site/reference/render-api.js';
import { createSiteModel } from './site/site-model.js';
import { compileTheme } from './theme/compile-theme.js';

export interface CompileOptions {
  /** The folder that holds `vitrine.config.ts` and `content/`. */
  root: string;
  /** Called at the start, and after each page with its translations and demos. */
  onProgress?(done: number, total: number): void;
  /**
   * For a watcher that has seen nothing change since `site` but the text of some pages, whose files it
   * names from the root. Only those are read. Demos and images that they no longer use stay in the result.
   */
  since?: { site: CompiledSite; editedPages: string[] };
}

const contents = new WeakMap<CompiledSite, Content>();

/**
 * Compiles a site into plain data. Call it again after an edit: it parses only what has changed.
 * Throws one `BuildError` with every mistake in the config and the content.
 */
export async function compileSite(options: CompileOptions): Promise<CompiledSite> {
  const { site, content, diagnostics } = await inspectSite(options);
  throwIfErrors(diagnostics);
  const searchable = addSearch(site);
  contents.set(searchable, content);
  return searchable;
}

/** A site compiled as far as its mistakes allow, with what it was compiled from. */
export interface Inspection extends Pick<LoadedConfig, 'locateProblems'> {
  root: string;
  config: Config;
  content: Content;
  editions: Edition[];
  site: CompiledSite;
  diagnostics: Diagnostic[];
}

export async function inspectSite(options: CompileOptions): Promise<Inspection> {
  const root = resolveRoot(options.root);
  const diagnostics: Diagnostic[] = [];
  const report = (diagnostic: Diagnostic): void => void diagnostics.push(diagnostic);

  const { config, files, reportProblems, locateProblems } = await readConfig(root, report);
  const { plugins, problems: pluginProblems } = await loadPlugins(root, config, files);
  const { since, onProgress } = options;
  const content =
    (since && (await contents.get(since.site)?.reload(since.editedPages))) ??
    (await loadContent({ root, config, plugins, onProgress }));
  content.diagnostics.forEach(report);
  const { languages, rules, urls, routes, pages } = content;
  const theme = await compileTheme(root, config, urls);
  const library = await compileLibrary(
    root,
    config,
    sortUnique(content.modules, ({ file }) => file),
  );
  const parts = [content, theme, library];
  const editions = languages.map(({ code }) => createEdition(code, pages, config, rules));
  const firstKey = editions[0]?.readingOrder[0]?.key;
  const firstPage = routes.find(({ key }) => key === firstKey) ?? routes[0];
  const redirects = resolveRedirects({ config, rules, pages: routes, urls }, firstPage?.path);
  const navProblems = [
    ...checkNav(config.nav ?? [], routes),
    ...redirects.problems,
    ...checkHouseAds(config, urls),
  ];
  await reportProblems([
    ...pluginProblems,
    ...theme.problems,
    ...library.problems,
    ...content.apiProblems,
    ...navProblems,
  ]);

  const { light, dark } = getLogos(config);
  const [logo, darkLogo, favicon, socialImage] = [light, dark, config.favicon, config.socialImage]
    .map((path) => path && findPublicFile(root, path))
    .map((path) => path && urls.toFileUrl(path));
  const assets = [
    ...parts.flatMap((part) => part.assets),
    ...editions.map((edition) => edition.navigationAsset),
  ];
  const hasStylings = pages
    .flatMap((page) => page.files)
    .flatMap(({ blocks, language }) => blocks.flatMap((blockFor) => blockFor?.(language) ?? []))
    .some((block) => block.type === 'demo' && block.variants.length > 1);
  const contentFolder = join(root, 'content', sep);
  const site: CompiledSite = {
    sites: editions.map((edition) =>
      createSiteModel(edition, {
        languages,
        urls,
        redirects: redirects.targets,
        logo,
        darkLogo,
        socialImage,
        hasStylings,
      }),
    ),
    pages: editions.flatMap((edition, index) => {
      const withApi = createApiRenderer(content.api, edition, urls);
      return [
        ...pages
          .filter(({ kind }) => index === 0 || kind !== 'special')
          .flatMap((page) => withApi(page, createPageModel(page, edition))),
        createNotFoundModel(edition),
      ];
    }),
    redirects: listRedirects(redirects.targets, routes, rules),
    assets: sortUnique(assets, ({ path }) => path),
    modules: sortUnique(content.modules, ({ id }) => id),
    library: library.library,
    clientConfig: findClientConfig(root),
    head: theme.head,
    env: Object.fromEntries(
      Object.entries(config.env).filter(
        (entry): entry is [string, string] => entry[1] !== undefined,
      ),
    ),
    favicon,
    contentSecurityPolicy: config.contentSecurityPolicy,
    withheldCount: content.withheldCount,
    warnings: sortDiagnostics(diagnostics),
    dependencies: sortUnique(
      [
        ...files,
        ...parts
          .flatMap((part) => part.dependencies)
          .filter((file) => !file.startsWith(contentFolder)),
      ],
      (file) => file,
    ),
  };
  return {
    root,
    config,
    content,
    editions,
    site: publishForCrawlers(site, editions, urls, createCache(root, 'twins')),
    diagnostics,
    locateProblems,
  };
}

/** Pages load side by side, so the order in which things turn up differs from run to run. */
function sortUnique<Item>(items: Item[], getKey: (item: Item) => string): Item[] {
  const unique = new Map(items.map((item) => [getKey(item), item]));
  return [...unique].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}
