import { posix } from 'node:path';
import type { Diagnostic } from '../base/diagnostics/diagnostic.js';
import { sortDiagnostics } from '../base/diagnostics/format-diagnostics.js';
import { inspectSite, type CompileOptions, type Inspection } from '../compile-site.js';
import { listSources } from '../site/load-page.js';
import { nameFromSite } from '../site/versions/version-setup.js';
import { toFinding, type Finding, type PropCoverage, type TranslationStatus } from './finding.js';
import { checkLinks } from './links/check-links.js';
import { checkReach } from './links/check-reach.js';
import { checkSiteLinks } from './links/check-site-links.js';
import { checkTwins } from './links/check-twins.js';
import { createPathFilter } from './path-filter.js';
import { checkDrift } from './translation-drift.js';
import { checkDictionaries, measureTranslations } from './translations.js';

export interface CheckOptions extends CompileOptions {
  /** Paths such as `/guide`, with no language. Only the pages at or below them are reported on. */
  only?: string[];
  /** Whether to list the props that no guide or demo mentions. */
  coverage?: boolean;
}

export interface CheckResult {
  /** In order of file and line. */
  findings: Finding[];
  /** One for each language but the default. */
  translations: TranslationStatus[];
  /** How much was checked. */
  counts: { pages: number; links: number; demos: number; codeBlocks?: number };
  /** On request, an entry for each component that has props. */
  coverage?: PropCoverage[];
}

const placeOf = ({ file, line }: Diagnostic) => `${file}:${line}`;

/** Finds what is wrong in a site without building it. An author's mistake never makes it throw. */
export async function checkSite(options: CheckOptions): Promise<CheckResult> {
  const { root, only = [] } = options;
  const inspection = await inspectSite(options);
  const result = await checkInspection(inspection, only);
  await addCoverage(result, inspection, options);
  const isConfigSound = !inspection.diagnostics.some(({ code }) => code.startsWith('config-'));

  for (const { folder } of only.length === 0 && isConfigSound ? inspection.site.versions : []) {
    const version = { folder, of: inspection.site };
    const { findings, counts } = await checkInspection(await inspectSite({ root, version }), []);
    // What is wrong in the site's own files has been found above.
    const known = new Set(result.findings.map((each) => placeOf(each) + each.message));
    const named = nameFromSite(findings, folder);
    result.findings.push(...named.filter((each) => !known.has(placeOf(each) + each.message)));
    for (const key of ['pages', 'links', 'demos'] as const) result.counts[key] += counts[key];
    if (counts.codeBlocks)
      result.counts.codeBlocks = (result.counts.codeBlocks ?? 0) + counts.codeBlocks;
  }
  return { ...result, findings: sortDiagnostics(result.findings) };
}

async function addCoverage(
  result: CheckResult,
  inspection: Inspection,
  { only = [], coverage: isAsked }: CheckOptions,
): Promise<void> {
  const { config, content } = inspection;
  const required = only.length === 0 ? config.check.coverage : {};
  if (!isAsked && Object.keys(required).length === 0) return;
  const { checkCoverage, measureCoverage } = await import('./coverage.js');
  const isWanted = createPathFilter(only, content.rules, content.routes);
  const coverage = measureCoverage(inspection, isWanted);
  const problems = await inspection.locateProblems(checkCoverage(coverage, required));
  result.findings.push(...problems.map(toFinding));
  if (isAsked) result.coverage = coverage;
}

async function checkInspection(inspection: Inspection, only: string[]): Promise<CheckResult> {
  const { content } = inspection;
  const isWanted = createPathFilter(only, content.rules, content.routes);
  const pages = content.pages.filter(({ path }) => isWanted(path));

  const links = checkLinks(inspection);
  const drafts = await inspection.reader.readDrafts();
  // TypeScript is slow to load, and compiling a site may not have needed it.
  const code = (await import('./check-code.js')).checkCode(inspection, pages, drafts);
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
    // A version has the site's links, which are checked with the site.
    ...(inspection.family.self ? [] : await checkSiteLinks(inspection)),
    ...checkReach(inspection, links.graph),
    ...code.unused,
    ...checkDrift(pages, inspection.family.self?.version.folder),
    ...(await checkDictionaries(inspection)),
  ].map(toFinding);
  // These are of the wanted pages alone, whatever file they name.
  const inScope = [...code.typeErrors, ...(await checkTwins(inspection, isWanted))];
  return {
    findings: sortDiagnostics([...findings.filter(isInScope), ...inScope.map(toFinding)]),
    translations,
    counts: {
      pages: pages.length,
      links: pages.flatMap(({ files }) => files.flatMap(({ parsed }) => parsed.links)).length,
      ...code.counts,
    },
  };
}
