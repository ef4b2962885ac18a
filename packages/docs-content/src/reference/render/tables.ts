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
};

/** Fewer rows are taken in at a glance. */
const MIN_ROWS_TO_FILTER = 12;

/** `prefix` keeps the ids apart where several exports share a page. */
export function renderTables(
  reference: Reference,
  depth: 2 | 3,
  prefix: string,
  writer: Writer,
): ApiBlock {
  const rendered = reference.sections.map((section) =>
    renderSection(section, depth, prefix, writer),
  );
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
  depth: number,
  prefix: string,
  writer: Writer,
): { data: ApiSection; html: string } {
  const id = prefix + (origin ? `inherited-${origin.slug}` : kind);
  const title = writer.t(`api.${kind}`, { package: origin?.package ?? '' });
  const types = origin?.types ?? [];
  const toId = (name: string): string =>
    `${prefix}${ROW_PREFIXES[kind]}-${name.replace(/\s+/g, '-')}`;
  // On an object that the library hands over, such as its API, the mark would be on every row.
  const isPlain =
    kind === 'properties' && rows.length > 1 && rows.every(({ required }) => required);
  const html = rows.map((row) =>
    writeRow(isPlain ? { ...row, required: false } : row, toId(row.name), writer),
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
  return {
    data: {
      kind,
      id,
      title,
      ...(note && { note: note.markdown }),
      rows: rows.map((row) => toApiRow(row, toId(row.name), writer)),
    },
    html: `<section>${writer.heading(depth, id, escapeHtml(title))}${note ? `<p>${note.html}</p>` : ''}<dl>${html.join('')}</dl></section>`,
  };
}
