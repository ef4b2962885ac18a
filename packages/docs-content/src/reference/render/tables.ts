import {
  escapeHtml,
  type ApiBlock,
  type ApiSection,
  type ApiSectionKind,
} from '@vitrine/docs-core';
import type { Reference, Section } from '../reference.js';
import { toApiRow, writeRow } from './row.js';
import { code, type Writer } from './writer.js';

const ROW_PREFIXES: Record<ApiSectionKind, string> = {
  props: 'prop',
  inherited: 'prop',
  slots: 'slot',
  classes: 'class',
  parameters: 'parameter',
  returns: 'return',
  properties: 'prop',
  dataAttributes: 'attribute',
  cssVariables: 'variable',
  overloads: 'overload',
  typeParameters: 'type-parameter',
  methods: 'prop',
  members: 'member',
  union: 'member',
  definition: 'definition',
};

/** Fewer rows are taken in at a glance. */
const MIN_ROWS_TO_FILTER = 12;

interface Placing {
  depth: ApiBlock['depth'];
  /** Keeps the ids apart where the tables share a page. It is called once for each. */
  toId(wanted: string): string;
  /** Whether the sections go without headings. */
  isBare?: boolean;
}

export function renderTables(reference: Reference, placing: Placing, writer: Writer): ApiBlock {
  const { depth } = placing;
  const rendered = reference.sections.map((section) => renderSection(section, placing, writer));
  const filterable = reference.sections.flatMap(({ rows }) => rows).length >= MIN_ROWS_TO_FILTER;
  return {
    type: 'api',
    name: reference.name,
    depth,
    sections: rendered.map(({ data }) => data),
    html:
      (filterable ? writeFilter(reference, writer) : '') +
      rendered.map(({ html }) => html).join(''),
    ...(filterable && { filterable }),
  };
}

function writeFilter({ name }: Reference, { message }: Writer): string {
  const label = message('api.filter', { name: escapeHtml(name) });
  return (
    `<div class="vt-api-filter vt-js"><input type="search" aria-label="${label}" placeholder="${label}" autocomplete="off" spellcheck="false">` +
    `<span role="status" data-text="${message('api.filterCount', { shown: '{shown}', total: '{total}' })}"></span></div>`
  );
}

function renderSection(
  { kind, rows, origin }: Section,
  { depth, toId, isBare }: Placing,
  writer: Writer,
): { data: ApiSection; html: string } {
  const id = toId(origin ? `inherited-${origin.slug}` : kind);
  const title = isBare ? '' : writer.t(`api.${kind}`, { package: origin?.package ?? '' });
  const types = origin?.types ?? [];
  const placed = rows.map((row) => ({
    row,
    id: toId(`${ROW_PREFIXES[kind]}-${row.name.replace(/\s+/g, '-')}`),
  }));
  // On an object that the library hands over, such as its API, the mark would be on every row.
  const isPlain =
    kind === 'properties' && rows.length > 1 && rows.every(({ required }) => required);
  const html = placed.map(({ row, id }) =>
    writeRow(isPlain ? { ...row, required: false } : row, id, writer),
  );

  const note =
    types.length > 0
      ? {
          markdown: writer.t('api.declaredBy', {
            types: types.map((type) => `\`${type}\``).join(', '),
          }),
          html: writer.message('api.declaredBy', { types: types.map(code).join(', ') }),
        }
      : isPlain && {
          markdown: writer.t('api.allRequired'),
          html: writer.message('api.allRequired'),
        };
  const start = isBare
    ? `<section id="${escapeHtml(id)}">`
    : `<section>${writer.heading(depth, id, escapeHtml(title))}`;
  return {
    data: {
      kind,
      id,
      title,
      ...(note && { note: note.markdown }),
      rows: placed.map(({ row, id }) => toApiRow(row, id, writer)),
    },
    html: `${start}${note ? `<p>${note.html}</p>` : ''}<dl>${html.join('')}</dl></section>`,
  };
}
