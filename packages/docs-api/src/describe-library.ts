import { findNearest, toPackageName } from '@vitrine/docs-core';
import type ts from 'typescript';
import { toHref } from './comments/links.js';
import { describePage } from './extract/describe-page.js';
import { applyOverrides, checkOverriddenPages } from './extract/overrides.js';
import { findSharedTypes } from './extract/shared.js';
import type { ApiExport, ApiProblem } from './model.js';
import { listSources } from './options.js';
import type { PlannedLibrary } from './plan/plan-pages.js';
import { placeRelated, planRelated, type Related } from './plan/related.js';
import type { LibraryContext, PlannedPage } from './context.js';
import { isBuiltIn, isFromReact, packageOf } from './program/packages.js';
import { listOrigins } from './program/symbols.js';

/** What all the libraries of one extraction share. */
export interface Extraction extends Pick<
  LibraryContext,
  'program' | 'checker' | 'reader' | 'shown' | 'findCode' | 'resolveLink' | 'adapters'
> {
  bySymbol: Map<ts.Symbol, PlannedPage>;
  problems: ApiProblem[];
  /** Counts exports that are found to need a page, and those that are done. */
  count(added: number, done: number): void;
}

function createContext(
  library: PlannedLibrary,
  related: Map<ts.Symbol, Related>,
  extraction: Extraction,
): LibraryContext {
  const { config, pages, subjects } = library;
  const { checker, bySymbol } = extraction;
  const listed = new Set(listSources(config).map(toPackageName));
  const declarations = subjects.flatMap(({ main }) => main.symbol.declarations ?? []);
  const declaring = new Set(
    declarations.filter((node) => !isFromReact(node) && !isBuiltIn(node)).map(packageOf),
  );
  const isListed = (node: ts.Node): boolean => {
    const name = packageOf(node);
    return name === undefined || listed.has(name);
  };
  const ownSymbols = new Map(
    pages.toReversed().flatMap((page) => page.symbols.map((symbol) => [symbol, page])),
  );
  for (const page of pages.toReversed())
    for (const { symbol } of page.exports) ownSymbols.set(symbol, page);
  const byName = new Map([
    ...pages.flatMap((page) => page.aliases.map(({ name }) => [name, page] as const)),
    ...pages.map((page) => [page.name, page] as const),
  ]);
  // Each plan's package may have its own type of one name, as `GridApi` is.
  for (const { name, symbols } of subjects.flatMap(({ main, aliases }) => [main, ...aliases])) {
    const page = byName.get(name);
    for (const symbol of symbols) if (page && !ownSymbols.has(symbol)) ownSymbols.set(symbol, page);
  }
  const byPropsName = new Map(
    pages
      .filter(({ kind }) => kind === 'component')
      .map((page) => [`${page.name.replaceAll('.', '')}Props`, page]),
  );

  function findPage(name: string, symbol?: ts.Symbol): PlannedPage | undefined {
    if (!symbol) return byName.get(name) ?? byPropsName.get(name);
    const origins = listOrigins(symbol, checker);
    const [found] = origins.flatMap((each) => ownSymbols.get(each) ?? bySymbol.get(each) ?? []);
    return found ?? (symbol.declarations?.some(isListed) ? byPropsName.get(name) : undefined);
  }

  return {
    ...extraction,
    config,
    isListed,
    isOwn: (node) => isListed(node) || declaring.has(packageOf(node)),
    sharedTypes: new Set(),
    findPage,
    relate(symbol, link, isAlone = false) {
      const known = findPage(symbol.name, symbol);
      link.href = known ? toHref(known) : '';
      if (known) return known;
      const key = listOrigins(symbol, checker).at(-1) ?? symbol;
      const found = related.get(key) ?? {
        page: planRelated(symbol, library, checker),
        links: [],
        isAlone,
      };
      if (!related.has(key)) extraction.count(1, 0);
      found.links.push(link);
      found.isAlone ||= isAlone;
      related.set(key, found);
      return found.page;
    },
  };
}

/** Describes a library's pages, then the types that their rows name, and those that these name. */
export function describeLibrary(library: PlannedLibrary, extraction: Extraction): ApiExport[] {
  const { config, index, pages } = library;
  const { problems } = extraction;
  if (pages.length === 0) return [];
  const related = new Map<ts.Symbol, Related>();
  const context = createContext(library, related, extraction);
  context.sharedTypes = findSharedTypes(pages, context);
  config.sharedProps?.forEach((name, at) => {
    if ([...context.sharedTypes].some((symbol) => symbol.name === name)) return;
    const nearest = findNearest(
      name,
      library.subjects.map(({ main }) => main.name),
    );
    problems.push({
      code: 'api-export',
      at: [index, 'sharedProps', at],
      message: `No component takes optional props that "${name}" declares.`,
      hint:
        nearest && nearest !== name
          ? `Did you mean "${nearest}"?`
          : 'Name the interface that declares the props itself, not one that extends it.',
    });
  });
  checkOverriddenPages(config, index, pages, problems);

  function describe(page: PlannedPage) {
    const own = { ...context, page };
    const described = describePage(own);
    extraction.count(0, 1);
    return { ...described, sections: applyOverrides(described.sections, own, problems) };
  }
  const planned = pages.map((page) => {
    const { slug, path, anchor } = page;
    return { ...describe(page), slug, path, ...(anchor && { anchor }) };
  });
  const described = [];
  // The map grows while it is read.
  for (const each of related.values())
    described.push(Object.assign(each, { described: describe(each.page) }));
  return [...planned, ...placeRelated(described, library)];
}
