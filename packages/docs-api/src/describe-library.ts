import { findNearest } from '@vitrine/docs-core';
import type ts from 'typescript';
import type { PlannedPage } from './context.js';
import { describePage } from './extract/describe-page.js';
import { applyOverrides, checkOverriddenPages } from './extract/overrides.js';
import { findSharedTypes } from './extract/shared.js';
import type { ApiExport } from './model.js';
import { createContext, type Extraction } from './plan/library-context.js';
import type { PlannedLibrary } from './plan/plan-pages.js';
import { placeRelated, type Related } from './plan/related.js';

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
