import { throwIfErrors } from './base/diagnostics/build-error.js';
import { publishForCrawlers } from './outputs/crawlers/publish.js';
import { addMcp } from './outputs/mcp/add-mcp.js';
import { addSearch } from './outputs/search/add-search.js';
import type { OnApiProgress } from './reference/load-references.js';
import { assembleSite, type Assembly } from './site/assemble-site.js';
import type { CompiledSite } from './site/compiled-site.js';
import { openContent, type ContentReader } from './site/load-content.js';
import { readSetup } from './site/setup.js';
import { nameFromSite, readVersionSetup } from './site/versions/version-setup.js';

export interface CompileOptions {
  /** The folder that holds `vitrine.config.ts` and `content/`. */
  root: string;
  /** Compiles one of the `versions` of that site instead, given the site as it was compiled. */
  version?: { folder: string; of: CompiledSite };
  /** Called at the start, and after each page with its translations and demos. */
  onProgress?(done: number, total: number): void;
  /** Called before that, while the API reference is read from a library's types. */
  onApiProgress?: OnApiProgress;
  /**
   * For a watcher that has seen nothing change since `site` but the text of some pages, whose files it
   * names from the root. Only those are read. Demos and images that they no longer use stay in the result.
   */
  since?: { site: CompiledSite; editedPages: string[] };
}

export interface Inspection extends Assembly {
  reader: ContentReader;
}

const readers = new WeakMap<CompiledSite, ContentReader>();

/**
 * Compiles a site into plain data. Call it again after an edit: it parses only what has changed.
 * Throws one `BuildError` with every mistake in the config and the content.
 */
export async function compileSite(options: CompileOptions): Promise<CompiledSite> {
  const inspection = await inspectSite(options);
  const { site, pages, config, reader, diagnostics } = inspection;
  const folder = options.version?.folder;
  throwIfErrors(nameFromSite(diagnostics, folder));
  const named = { ...site, warnings: nameFromSite(site.warnings, folder) };
  const published = addMcp(addSearch(named, pages, config.search), inspection);
  readers.set(published, reader);
  return published;
}

/** Compiles a site as far as its mistakes allow. */
export async function inspectSite({
  root,
  version,
  since,
  onProgress,
  onApiProgress,
}: CompileOptions): Promise<Inspection> {
  const setup = await (version ? readVersionSetup(root, version) : readSetup(root));
  const earlier = since && readers.get(since.site);
  const edited =
    earlier?.written.filter(({ files }) =>
      files.some(({ file }) => since?.editedPages.includes(file)),
    ) ?? [];
  const reader = earlier?.canReload(edited) ? earlier : await openContent(setup, { onApiProgress });
  const { written } = reader;
  const routes = reader === earlier ? edited : written;

  let done = written.length - routes.length;
  onProgress?.(done, written.length);
  await reader.load(routes, () => onProgress?.((done += 1), written.length));
  const assembly = await assembleSite(setup, await reader.snapshot());
  return { ...assembly, reader, site: publishForCrawlers(assembly) };
}
