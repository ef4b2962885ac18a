import { escapeHtml, type Block } from '@vitrine/docs-core';
import type { Reference } from '../reference.js';
import { html, joinBodies, renderSection, type Body } from './reference-body.js';
import type { Writer } from './writer.js';

export function renderList(items: string[]): Block {
  return html(`<ul class="vt-api-links">${items.map((item) => `<li>${item}</li>`).join('')}</ul>`);
}

export function link(path: string, title: string, writer: Writer): string {
  return `<a href="${escapeHtml(writer.href(path))}">${escapeHtml(title)}</a>`;
}

export function renderReferenceList(references: Reference[], writer: Writer): Block {
  return renderList(
    references.map(({ path, name, plan }) => link(path, name, writer) + writer.badge(plan)),
  );
}

/** Every export of a library, by kind. `claim` gives an id that the page does not have yet. */
export function renderIndex(
  references: Reference[],
  claim: (id: string) => string,
  writer: Writer,
): Body {
  return joinBodies(
    ...(['component', 'hook', 'interface'] as const).flatMap((kind) => {
      const ofKind = references.filter((reference) => reference.kind === kind);
      const entry = { id: claim(`${kind}s`), text: writer.t(`api.${kind}s`), depth: 2 as const };
      return ofKind.length > 0
        ? renderSection(entry, [renderReferenceList(ofKind, writer)], writer)
        : [];
    }),
  );
}
