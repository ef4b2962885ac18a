import { escapeHtml, type Block, type PageModel } from '@vitrine/docs-core';
import type { Diagnostic } from '../base/diagnostics/diagnostic.js';

/** Puts the notes that `vitrine import` has left in a page above its text, for `vitrine dev`. */
export function showNotes(
  page: PageModel,
  diagnostics: (Diagnostic & { pages?: string[] })[],
): PageModel {
  const notes = diagnostics
    .filter(({ code, pages }) => code === 'import-note' && pages?.includes(page.href))
    .map(
      ({ file, line, message }) =>
        `<p><code>${escapeHtml(`${file}:${line}`)}</code> ${escapeHtml(message)}</p>`,
    );
  if (notes.length === 0) return page;
  const callout: Block = {
    type: 'callout',
    kind: 'warning',
    title: 'Left to do after the import. Only vitrine dev shows this.',
    children: [{ type: 'html', html: notes.join('') }],
  };
  return { ...page, body: [callout, ...page.body] };
}
