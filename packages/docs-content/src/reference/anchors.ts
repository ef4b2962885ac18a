import type { ApiSectionKind } from '@vitrine/docs-core';
import type { Reference, Row, Section } from './reference.js';

/** For each kind of table: the id of its heading, and what starts those of its rows. */
const IDS: Record<ApiSectionKind, [section: string, row: string]> = {
  props: ['props', 'prop'],
  inherited: ['inherited', 'prop'],
  slots: ['slots', 'slot'],
  classes: ['classes', 'class'],
  dataAttributes: ['data-attributes', 'attribute'],
  cssVariables: ['css-variables', 'variable'],
  overloads: ['overloads', 'overload'],
  typeParameters: ['type-parameters', 'type-parameter'],
  parameters: ['parameters', 'parameter'],
  returns: ['returns', 'return'],
  properties: ['properties', 'prop'],
  methods: ['methods', 'prop'],
  members: ['members', 'member'],
  union: ['union', 'member'],
  definition: ['definition', 'definition'],
};

/** Whether the rows of such a table are types, with no names. */
export function isNameless(kind: ApiSectionKind): boolean {
  return kind === 'overloads' || kind === 'union' || kind === 'definition';
}

export function getSectionId({ kind, origin }: Section): string {
  return IDS[kind][0] + (origin ? `-${origin.slug}` : '');
}

export function getRowId(kind: ApiSectionKind, { name }: Pick<Row, 'name'>): string {
  return `${IDS[kind][1]}-${name.replace(/\s+/g, '-')}`;
}

/** What starts the ids of an export on its page, which it may share. */
export function getPrefix({ anchor }: Reference): string {
  return anchor ? `${anchor}-` : '';
}

/** Gives a function that makes an id unique among `taken`, and those that it gave before. */
export function createClaim(taken: Iterable<string> = []): (wanted: string) => string {
  const ids = new Set(taken);
  return (wanted) => {
    let id = wanted;
    for (let count = 1; ids.has(id); count += 1) id = `${wanted}-${count}`;
    ids.add(id);
    return id;
  };
}

/** The ids of an export's heading, tables and rows on its page. */
export function listAnchors(reference: Reference): string[] {
  const { anchor, sections, shared = [] } = reference;
  const own = [
    ...sections.flatMap((section) => [
      getSectionId(section),
      ...section.rows.map((row) => getRowId(section.kind, row)),
    ]),
    ...shared.flatMap(({ props }) => props.map((name) => getRowId('props', { name }))),
  ];
  return [anchor ?? 'import', ...own.map((id) => getPrefix(reference) + id)];
}
