import { escapeHtml, type ApiBlock } from '@vitrine/docs-core';
import type { Reference } from '../reference.js';
import { renderSection, renderShared, type Placing } from './section.js';
import type { Writer } from './writer.js';

/** Fewer rows are taken in at a glance. */
const MIN_ROWS_TO_FILTER = 12;

export function renderTables(reference: Reference, placing: Placing, writer: Writer): ApiBlock {
  const { name, sections, shared = [] } = reference;
  const rendered = sections.map((section) => renderSection(section, reference, placing, writer));
  if (shared.length > 0) {
    const last = sections.findLastIndex(({ kind }) => /^(props|properties|inherited)$/.test(kind));
    rendered.splice(last + 1, 0, renderShared(shared, placing, writer));
  }
  const filterable = sections.flatMap(({ rows }) => rows).length >= MIN_ROWS_TO_FILTER;
  return {
    type: 'api',
    name,
    depth: placing.depth,
    sections: rendered.map(({ data }) => data),
    html: (filterable ? writeFilter(name, writer) : '') + rendered.map(({ html }) => html).join(''),
    ...(filterable && { filterable }),
  };
}

function writeFilter(name: string, { message }: Writer): string {
  const label = message('api.filter', { name: escapeHtml(name) });
  return (
    `<div class="vt-api-filter vt-js"><input type="search" aria-label="${label}" placeholder="${label}" autocomplete="off" spellcheck="false">` +
    `<span role="status" data-text="${message('api.filterCount', { shown: '{shown}', total: '{total}' })}"></span></div>`
  );
}
