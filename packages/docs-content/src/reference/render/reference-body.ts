import {
  escapeHtml,
  type ApiBlock,
  type Block,
  type PageModel,
  type Plan,
  type TocEntry,
} from '@vitrine/docs-core';
import type { RootContent } from 'mdast';
import { readMarkdown, toFence, toText } from '../../base/write-markdown.js';
import { toAlert } from '../../pages/blocks/callout.js';
import type { Section } from '../../pages/parsed-page.js';
import type { Comment, Reference, Snippet } from '../reference.js';
import { renderTables } from './tables.js';
import { code, type Writer } from './writer.js';

/** A part of a page, in each of its forms. */
export interface Body extends Pick<PageModel, 'body' | 'toc'> {
  /** What search finds in it, beside the rows of its tables. */
  sections: Section[];
  /** Its twin, which is written only if it is asked for. A table stands for itself. */
  twin: (ApiBlock | (() => RootContent[]))[];
}

export function html(content: string): Block {
  return { type: 'html', html: content };
}

export function joinBodies(...bodies: Partial<Body>[]): Body {
  return {
    body: bodies.flatMap(({ body = [] }) => body),
    toc: bodies.flatMap(({ toc = [] }) => toc),
    sections: bodies.flatMap(({ sections = [] }) => sections),
    twin: bodies.flatMap(({ twin = [] }) => twin),
  };
}

export function renderHeading(entry: TocEntry, writer: Writer, plan?: Plan): Body {
  const { depth, id, text } = entry;
  return {
    body: [html(writer.heading(depth, id, escapeHtml(text) + writer.badge(plan)))],
    toc: [entry],
    sections: [],
    twin: [() => [{ type: 'heading', depth, children: [toText(text + writer.badgeText(plan))] }]],
  };
}

export function renderComment(comment: Comment, writer: Writer): Body {
  const content = writer.html(comment);
  const tag = /^<(p|ul|ol|pre|table|blockquote)>/.test(content) ? 'div' : 'p';
  return {
    body: [html(`<${tag}${writer.lang}>${content}</${tag}>`)],
    toc: [],
    // With no heading, it continues the section above.
    sections: [{ depth: 0, id: '', title: '', text: comment.text, code: '' }],
    twin: [() => readMarkdown(writer.markdown(comment))],
  };
}

function renderDeprecation(advice: Comment, writer: Writer): Body {
  const title = writer.t('api.deprecated');
  const inner = renderComment(advice, writer);
  return {
    ...inner,
    body: [{ type: 'callout', kind: 'warning', title, children: inner.body }],
    sections: inner.sections.map((section) => ({ ...section, text: `${title} ${section.text}` })),
    twin: [() => [toAlert('warning', title, readMarkdown(writer.markdown(advice)))]],
  };
}

/** Everything about an export below its title and summary. */
export function renderReference(
  reference: Reference,
  { depth, prefix }: { depth: 2 | 3; prefix: string },
  writer: Writer,
): Body {
  const { deprecated, details, snippets } = reference;
  const renderSnippet = (name: string, { block, source }: Snippet): Body =>
    joinBodies(renderHeading({ id: prefix + name, text: writer.t(`api.${name}`), depth }, writer), {
      body: [block],
      twin: [() => [toFence(source, block.language)]],
    });
  const tables = renderTables(reference, { depth, toId: (id) => prefix + id }, writer);
  return joinBodies(
    deprecated ? renderDeprecation(deprecated, writer) : {},
    details ? renderComment(details, writer) : {},
    renderSnippet('import', snippets.imports),
    snippets.signature ? renderSnippet('signature', snippets.signature) : {},
    renderNotes(reference, writer),
    tables.sections.length > 0
      ? {
          body: [tables],
          toc: tables.sections.map(({ id, title }) => ({ id, text: title, depth })),
          twin: [tables],
        }
      : {},
  );
}

function renderNotes({ kind, sections, element, ref }: Reference, writer: Writer): Partial<Body> {
  const write = (say: Writer['message'], quote: (name: string) => string) =>
    [
      kind === 'component' && sections.length === 0 && say('api.noProps'),
      element && say('api.attributes', { element: quote(element) }),
      ref && say('api.ref', { element: quote(ref) }),
    ]
      .filter(Boolean)
      .join(' ');
  const notes = write(writer.message, code);
  if (!notes) return {};
  return {
    body: [html(`<p>${notes}</p>`)],
    twin: [() => readMarkdown(write(writer.t, (name) => `\`${name}\``))],
  };
}
