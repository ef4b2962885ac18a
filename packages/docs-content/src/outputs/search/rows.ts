import { listBlocks, type ApiSectionKind, type PageModel } from '@vitrine/docs-core';
import type { SearchEntry } from '@vitrine/docs-core/search';

export interface SourceRow extends SearchEntry {
  inherited: boolean;
  isNamed: boolean;
  /** Its name in the DOM, for a CSS class. */
  className?: string;
  /** The short types that it spells out, which have no page. */
  defines: string[];
}

const ROW_KINDS: Record<ApiSectionKind, SearchEntry['kind']> = {
  props: 'prop',
  inherited: 'prop',
  slots: 'slot',
  classes: 'class',
  parameters: 'parameter',
  returns: 'property',
  properties: 'property',
  dataAttributes: 'property',
  cssVariables: 'property',
  overloads: 'property',
  typeParameters: 'parameter',
  methods: 'property',
  members: 'property',
  union: 'property',
  definition: 'property',
};

/** The rows of a page's API tables. */
export function listRows(page: PageModel, pageTitle: string): SourceRow[] {
  const tables = listBlocks(page.body).filter((block) => block.type === 'api');
  return tables.flatMap((table) =>
    table.sections.flatMap(({ kind, title, rows }) =>
      rows.map((row) => ({
        kind: ROW_KINDS[kind],
        // An overload, or a member of a union, has no name.
        title: row.name || title || table.name,
        isNamed: row.name !== '',
        anchor: row.id,
        parent: page.api && table.name === pageTitle ? undefined : table.name,
        text: row.text ?? '',
        code: row.className ?? row.type.map(({ text }) => text).join(''),
        flags: row.plan && { plan: row.plan },
        className: row.className,
        defines: (row.definitions ?? []).flatMap((each) => (each.package ? [] : each.name)),
        inherited: kind === 'inherited',
      })),
    ),
  );
}
