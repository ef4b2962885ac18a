import { escapeHtml, type Block } from '@vitrine/docs-core';
import type { Edition } from '../../site/edition.js';
import { getFile, type LoadedPage } from '../../site/load-page.js';
import type { Reference } from '../reference.js';
import { html, joinBodies, renderSection, type Body } from './reference-body.js';
import type { Writer } from './writer.js';

function renderList(items: string[]): Block {
  return html(`<ul class="vt-api-links">${items.map((item) => `<li>${item}</li>`).join('')}</ul>`);
}

function link(path: string, title: string, writer: Writer): string {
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

export function renderGuides(guides: LoadedPage[], edition: Edition, writer: Writer): Body {
  if (guides.length === 0) return joinBodies();
  const entries = guides.map((page) => {
    const listed = edition.readingOrder[edition.positions.get(page.key) ?? -1]?.link;
    const file = getFile(page, edition.language);
    // The navigation may have a title in this language where the page has none.
    const own = file.language === edition.language ? file.parsed.title : undefined;
    return {
      page,
      title: own ?? listed?.title ?? file.parsed.title ?? page.path,
      group: listed?.group,
    };
  });
  const items = entries.map(({ page, title, group }) => {
    const isAmbiguous =
      group && entries.some((other) => other.page !== page && other.title === title);
    return link(page.path, isAmbiguous ? `${group} › ${title}` : title, writer);
  });
  return renderSection(
    { id: 'guides', text: writer.t('api.guides'), depth: 2 },
    [renderList(items)],
    writer,
  );
}
