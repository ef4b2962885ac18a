import { toPackageName } from '@vitrine/docs-core';
import type ts from 'typescript';
import { toHref } from '../comments/links.js';
import type { LibraryContext, PlannedPage } from '../context.js';
import type { ApiProblem } from '../model.js';
import { listSources } from '../options.js';
import { isBuiltIn, isFromReact, packageOf } from '../program/packages.js';
import { listOrigins } from '../program/symbols.js';
import type { PlannedLibrary } from './plan-pages.js';
import { planRelated, type Related } from './related.js';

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

export function createContext(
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
