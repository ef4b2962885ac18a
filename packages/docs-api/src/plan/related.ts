import type ts from 'typescript';
import type { PendingLink, PlannedPage } from '../context.js';
import type { ApiExport } from '../model.js';
import { getTypeKind } from '../program/kinds.js';
import { isValue, listOrigins } from '../program/symbols.js';
import { toPage, toPath } from './pages.js';
import type { PlannedLibrary } from './plan-pages.js';
import { claimSlug } from './released-slugs.js';

/** A type with no page of its own, which a row names. */
export interface Related {
  page: PlannedPage;
  links: PendingLink[];
  /** Whether it must have a page to itself, as shared props do. */
  isAlone: boolean;
}

export function planRelated(
  symbol: ts.Symbol,
  library: PlannedLibrary,
  checker: ts.TypeChecker,
): PlannedPage {
  const origin = listOrigins(symbol, checker).at(-1);
  const subject = library.subjects.find(
    ({ main }) => listOrigins(main.symbol, checker).at(-1) === origin,
  );
  if (subject && !subject.main.isHidden)
    return { ...toPage(subject, '', library), isRelated: true };
  const declared = (symbol.declarations?.[0] as ts.NamedDeclaration | undefined)?.name?.getText();
  const name = declared ?? symbol.name;
  const kind = getTypeKind(name, symbol, checker);
  const exported = { name, symbol, exported: symbol, access: [], isType: !isValue(symbol) };
  const place = { entry: library.index, slug: '', path: '' };
  return {
    name,
    kind,
    ...place,
    exports: [exported],
    aliases: [],
    symbols: [symbol],
    modules: [],
    isRelated: true,
  };
}

/** Each page costs a site its whole shell, in every language. So more types than this share pages. */
const MAX_PAGES = 30;
const ROWS_PER_PAGE = 250;
const byName = new Intl.Collator('en');

type Described = Omit<ApiExport, 'slug' | 'path'>;

/** Gives the related types of a library their pages, and points the links at them. */
export function placeRelated(
  all: (Related & { described: Described })[],
  library: PlannedLibrary,
): ApiExport[] {
  const { config, index, pages } = library;
  const former = pages.flatMap(({ formerPaths = [] }) =>
    formerPaths.map((path) => path.split('/').at(-2) ?? ''),
  );
  const taken = new Set([...pages.map(({ slug }) => slug), ...former]);
  const sheets: { holder: ApiExport; types: ApiExport[]; rows: number }[] = [];
  const alone: ApiExport[] = [];

  for (const { described, links, isAlone } of all.toSorted((a, b) =>
    byName.compare(a.page.name, b.page.name),
  )) {
    const slug = claimSlug(described.name, taken);
    const placed: ApiExport = { ...described, slug, path: toPath(config, slug) };
    if (isAlone || all.length <= MAX_PAGES) alone.push(placed);
    else {
      const rows = 3 + described.sections.flatMap((section) => section.rows).length;
      let sheet = sheets.at(-1);
      if (!sheet || sheet.rows + rows > ROWS_PER_PAGE) {
        const own = claimSlug('types', taken);
        const holder: ApiExport = {
          name: '',
          kind: 'namespace',
          entry: index,
          slug: own,
          path: toPath(config, own),
          isRelated: true,
          imports: [],
          isSource: false,
          sections: [],
        };
        sheet = { holder, types: [], rows: 0 };
        sheets.push(sheet);
      }
      sheet.rows += rows;
      sheet.types.push(Object.assign(placed, { path: sheet.holder.path, anchor: slug }));
      sheet.holder.name = [...new Set([sheet.types[0]?.name, placed.name])].join(' – ');
    }
    for (const link of links) link.href = placed.anchor ? `${placed.path}#${slug}` : placed.path;
  }
  return [...alone, ...sheets.flatMap(({ holder, types }) => [holder, ...types])];
}
