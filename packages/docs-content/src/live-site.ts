import { encodePath, getKey, parseRoute } from '@vitrine/docs-core';
import { throwIfErrors } from './base/diagnostics/build-error.js';
import type { Diagnostic } from './base/diagnostics/diagnostic.js';
import { pathFrom } from './base/files/site-path.js';
import type { Asset } from './base/model.js';
import { TWIN_NAME } from './outputs/crawlers/listing.js';
import { publishForCrawlers } from './outputs/crawlers/publish.js';
import { addSearch } from './outputs/search/add-search.js';
import type { PageHead } from './pages/parse-head.js';
import type { OnApiProgress } from './reference/load-references.js';
import { assembleSite } from './site/assemble-site.js';
import type { CompiledSite } from './site/compiled-site.js';
import type { History } from './site/dates/date-files.js';
import type { SourcePage } from './site/find-pages.js';
import { openContent, type ContentReader } from './site/load-content.js';
import { listSources, type LoadedPage } from './site/load-page.js';
import { readSetup, type Setup } from './site/setup.js';
import { showNotes } from './site/show-notes.js';

export interface LiveView {
  /** Of its pages and demos it has only those that were opened, each as far as its mistakes allow. */
  site: CompiledSite;
  /** What is wrong in all that has been read so far. */
  diagnostics: (Diagnostic & {
    /** The `href` of each opened page that it is in. Absent if it is in none of the site's pages. */ pages?: string[];
  })[];
  /** Whether that is the whole site. */
  isComplete: boolean;
}

/**
 * A site that is compiled as it is read, for a development server. Await each call before the next.
 * They throw a `BuildError` while the config has a mistake.
 */
export interface LiveSite {
  /** The site with no pages, which is quick to get, and enough to start a bundler. */
  readShell(): Promise<CompiledSite>;
  /** Adds the page at a decoded path with no base path to the view, and says whether that changed it. */
  open(path: string): Promise<boolean>;
  view(): Promise<LiveView>;
  /** The file that the site serves at such a path. The search index and the lists of pages read every page. */
  readAsset(path: string): Promise<string | Uint8Array | undefined>;
  /** Reads a few more of the pages that nobody has opened, and says whether any are left. */
  readAhead(): Promise<boolean>;
  /** Takes note of absolute paths that have changed. `edited` ones were files before, and still are. */
  invalidate(changes: { path: string; edited: boolean }[]): Promise<void>;
}

const PAGES_AHEAD = 4;
/** The part of a file's name that changes with its content. A tab may still have an earlier one. */
const VERSION = /(?<=^\/_vitrine\/(?:search|navigation)\/[^./]+\.)\w+/;
const OF_ALL_PAGES = /^\/_vitrine\/search\/|^\/sitemap\.xml$|^(\/[^/]+)?\/llms\.txt$/;

/** The pages that each file is, or is included in. */
function listKeysByFile(written: SourcePage[], read: LoadedPage[]): Map<string, Set<string>> {
  const keys = new Map<string, Set<string>>();
  const add = (file: string, key: string) =>
    keys.set(file, (keys.get(file) ?? new Set<string>()).add(key));
  for (const { key, files } of written) for (const { file } of files) add(file, key);
  for (const { key, files, api } of read) {
    if (!api) for (const file of files.flatMap(listSources)) add(file, key);
  }
  return keys;
}

export function openSite({
  root,
  onApiProgress,
}: {
  root: string;
  onApiProgress?: OnApiProgress;
}): LiveSite {
  const heads = new Map<string, PageHead>();
  const history: History = new Map();
  const opened = new Set<string>();
  let revision = Date.now();
  let setup: Setup | undefined;
  let reader: ContentReader | undefined;
  let view: LiveView | undefined;
  let whole: CompiledSite | undefined;

  async function getSetup(): Promise<Setup> {
    setup ??= await readSetup(root);
    throwIfErrors(setup.diagnostics);
    return setup;
  }

  async function getReader(): Promise<ContentReader> {
    if (reader) return reader;
    const fresh = await openContent(await getSetup(), {
      heads,
      history,
      showsDrafts: true,
      onApiProgress,
    });
    await fresh.outline(fresh.written);
    return (reader = fresh);
  }

  const listUnread = ({ written, isLoaded }: ContentReader): SourcePage[] =>
    written.filter((route) => !isLoaded(route));

  async function assemble(from: ContentReader): Promise<LiveView> {
    const content = await from.snapshot();
    const assembly = await assembleSite(await getSetup(), content, ({ key }) => opened.has(key));
    const site = publishForCrawlers(assembly);
    const keysByFile = listKeysByFile(from.written, content.pages);
    const listPages = (keys: Set<string>) =>
      site.pages.filter(({ path }) => keys.has(getKey(path))).map(({ href }) => href);
    const sites = site.sites.map((each) => ({
      ...each,
      searchUrl: encodePath(
        `${content.rules.basePath}/_vitrine/search/${each.language}.${revision}/`,
      ),
    }));
    const diagnostics = assembly.diagnostics.map((diagnostic) => {
      const keys = keysByFile.get(diagnostic.file);
      return keys ? { ...diagnostic, pages: listPages(keys) } : diagnostic;
    });
    return {
      site: { ...site, sites, pages: site.pages.map((page) => showNotes(page, diagnostics)) },
      diagnostics,
      isComplete: listUnread(from).length === 0,
    };
  }

  async function getView(): Promise<LiveView> {
    const from = await getReader();
    if (view) return view;
    await from.load(listUnread(from).filter(({ key }) => opened.has(key)));
    return (view = await assemble(from));
  }

  async function getWhole(): Promise<CompiledSite> {
    const from = await getReader();
    if (whole) return whole;
    await from.load(listUnread(from));
    view = undefined;
    const assembly = await assembleSite(await getSetup(), await from.snapshot());
    return (whole = addSearch(
      publishForCrawlers(assembly),
      assembly.pages,
      assembly.config.search,
    ));
  }

  async function open(path: string): Promise<boolean> {
    const { rules, hasPage } = await getReader();
    const { key } = parseRoute(encodePath(path), { ...rules, basePath: '' });
    if (opened.has(key) || !hasPage(key)) return false;
    opened.add(key);
    view = undefined;
    return true;
  }

  return {
    async readShell() {
      const { config, ...rest } = await getSetup();
      // With no page read, every entry of the navigation would be a mistake to look up.
      const bare = { ...rest, config: { ...config, api: [] }, locateProblems: async () => [] };
      return (
        await assembleSite(bare, await (await openContent(bare, { showsDrafts: true })).snapshot())
      ).site;
    },
    open,
    view: getView,
    async readAsset(path) {
      if (path.endsWith(`/${TWIN_NAME}`)) await open(path.slice(0, -TWIN_NAME.length));
      const { assets } = OF_ALL_PAGES.test(path) ? await getWhole() : (await getView()).site;
      const wanted = path.replace(VERSION, '');
      return assets.find((asset: Asset) => asset.path.replace(VERSION, '') === wanted)?.read();
    },
    async readAhead() {
      const from = await getReader();
      const unread = listUnread(from);
      if (unread.length === 0) return false;
      await from.load(unread.slice(0, PAGES_AHEAD));
      if (unread.length > PAGES_AHEAD) return true;
      view = undefined;
      return false;
    },
    async invalidate(changes) {
      revision += 1;
      view = whole = undefined;
      const files = changes.map(({ path }) => pathFrom(setup?.root ?? root, path));
      for (const file of files) heads.delete(file);
      const routes = files.map((file) =>
        reader?.written.find((route) => route.files.some((each) => each.file === file)),
      );
      if (
        reader &&
        changes.every(({ edited }) => edited) &&
        routes.every((route) => route !== undefined) &&
        reader.canReload(routes)
      ) {
        await reader.outline(routes);
      } else setup = reader = undefined;
    },
  };
}
