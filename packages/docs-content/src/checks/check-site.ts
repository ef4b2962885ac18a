import { posix } from 'node:path';
import type { Diagnostic } from '../base/diagnostics/diagnostic.js';
import { sortDiagnostics } from '../base/diagnostics/format-diagnostics.js';
import { inspectSite, type CompileOptions } from '../compile-site.js';
import { listSources } from '../site/load-page.js';
import { toFinding, type Finding, type TranslationStatus } from './finding.js';
import { checkLinks } from './links/check-links.js';
import { checkReach } from './links/check-reach.js';
import { checkSiteLinks } from './links/check-site-links.js';
import { checkTwins } from './links/check-twins.js';
import { createPathFilter } from './path-filter.js';
import { checkDictionaries, measureTranslations } from './translations.js';

export interface CheckOptions extends CompileOptions {
  /** Paths such as `/guide`, with no language. Only the pages at or below them are reported on. */
  only?: string[];
}

export interface CheckResult {
  /** In order of file and line. */
  findings: Finding[];
  /** One for each language but the default. */
  translations: TranslationStatus[];
  /** How much was checked. */
  counts: { pages: number; links: number; demos: number };
}

const placeOf = ({ file, line }: Diagnostic) => `${file}:${line}`;

/** Finds what is wrong in a site without building it. An author's mistake never makes it throw. */
export async function checkSite(options: CheckOptions): Promise<CheckResult> {
  const inspection = await inspectSite(options);
  const { content } = inspection;
  const only = options.only ?? [];
  const isWanted = createPathFilter(only, content.rules, content.routes);
  const pages = content.pages.filter(({ path }) => isWanted(path));

  const links = checkLinks(inspection);
  const drafts = await inspection.reader.readDrafts();
  // TypeScript is slow to load, and compiling a site may not have needed it.
  const demos = (await import('./demos/check-demos.js')).checkDemos(inspection, pages, drafts);
  const translations = measureTranslations(inspection);
  // Of a link that the compiler has warned of, following it tells more.
  const followed = new Set(links.findings.map(placeOf));
  const compiled = inspection.diagnostics.filter(
    (each) => each.code !== 'linked-file' || !followed.has(placeOf(each)),
  );

  // Of a link to a draft, it does not.
  const toDrafts = new Set(compiled.filter(({ code }) => code === 'link').map(placeOf));

  const pagePaths = new Map(
    content.routes.flatMap(({ path, files }) => files.map(({ file }) => [file, path] as const)),
  );
  const sources = new Set(pages.flatMap(({ files }) => files.flatMap(listSources)));
  function isInScope({ file, kind, severity }: Finding): boolean {
    if (only.length === 0 || sources.has(file)) return true;
    if (!file.startsWith('content/')) return kind === 'compile' && severity === 'error';
    return isWanted(pagePaths.get(file) ?? posix.dirname(file).slice('content'.length));
  }

  const findings = [
    ...compiled,
    ...links.findings.filter((each) => each.code !== 'link' || !toDrafts.has(placeOf(each))),
    ...(await checkSiteLinks(inspection)),
    ...checkReach(inspection, links.graph),
    ...demos.unused,
    ...(await checkDictionaries(inspection)),
  ].map(toFinding);
  // These are of the wanted pages alone, whatever file they name.
  const inScope = [...demos.typeErrors, ...(await checkTwins(inspection, isWanted))];
  return {
    findings: sortDiagnostics([...findings.filter(isInScope), ...inScope.map(toFinding)]),
    translations,
    counts: {
      pages: pages.length,
      links: pages.flatMap(({ files }) => files.flatMap(({ parsed }) => parsed.links)).length,
      demos: demos.count,
    },
  };
}
