import { escapeHtml, type Block, type PageModel, type TocEntry } from '@vitrine/docs-core';
import type { Reference } from '../reference.js';
import { renderTables } from './tables.js';
import { code, type Writer } from './writer.js';

export type Body = Pick<PageModel, 'body' | 'toc'>;

export function html(content: string): Block {
  return { type: 'html', html: content };
}

export function joinBodies(...bodies: Body[]): Body {
  return { body: bodies.flatMap(({ body }) => body), toc: bodies.flatMap(({ toc }) => toc) };
}

export function renderSection(entry: TocEntry, blocks: Block[], writer: Writer): Body {
  const heading = writer.heading(entry.depth, entry.id, escapeHtml(entry.text));
  return { body: [html(heading), ...blocks], toc: [entry] };
}

/** Everything about an export below its title and summary. */
export function renderReference(
  reference: Reference,
  place: { depth: 2 | 3; prefix: string },
  writer: Writer,
): Body {
  const { depth, prefix } = place;
  const { t, lang } = writer;
  const { deprecated, details, snippets } = reference;
  const quote = (comment: NonNullable<typeof details>): Block => {
    const content = writer.html(comment);
    return html(
      /^<(p|ul|ol|pre|table|blockquote)>/.test(content)
        ? `<div${lang}>${content}</div>`
        : `<p${lang}>${content}</p>`,
    );
  };
  const section = (name: string, block: Block): Body =>
    renderSection({ id: prefix + name, text: t(`api.${name}`), depth }, [block], writer);

  const lead: Block[] = details ? [quote(details)] : [];
  if (deprecated) {
    lead.unshift({
      type: 'callout',
      kind: 'warning',
      title: t('api.deprecated'),
      children: [quote(deprecated)],
    });
  }
  const tables = renderTables(reference, depth, prefix, writer);
  const notes = listNotes(reference, writer);
  return joinBodies(
    { body: lead, toc: [] },
    section('import', snippets.imports),
    ...(snippets.signature ? [section('signature', snippets.signature)] : []),
    {
      body: [
        ...(notes.length > 0 ? [html(`<p>${notes.join(' ')}</p>`)] : []),
        ...(tables.sections.length > 0 ? [tables] : []),
      ],
      toc: tables.sections.map(({ id, title }) => ({ id, text: title, depth })),
    },
  );
}

function listNotes({ kind, sections, element, ref }: Reference, { message }: Writer): string[] {
  return [
    kind === 'component' && sections.length === 0 && message('api.noProps'),
    element && message('api.attributes', { element: code(element) }),
    ref && message('api.ref', { element: code(ref) }),
  ].filter((note): note is string => Boolean(note));
}
