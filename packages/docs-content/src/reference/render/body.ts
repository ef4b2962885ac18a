import { type ApiBlock, type Block, type PageModel, type TocEntry } from '@vitrine/docs-core';
import type { RootContent } from 'mdast';
import { passMarkdown, toText } from '../../base/write-markdown.js';
import type { Section } from '../../pages/parsed-page.js';
import type { Comment } from '../reference.js';
import { writeName } from './code.js';
import type { Marks, Writer } from './writer.js';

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

export function renderHeading(entry: TocEntry, writer: Writer, marks: Marks = {}): Body {
  const { depth, id, text } = entry;
  return {
    body: [html(writer.heading(depth, id, writeName(text) + writer.badges(marks)))],
    toc: [entry],
    sections: [],
    twin: [() => [{ type: 'heading', depth, children: [toText(text + writer.badgeText(marks))] }]],
  };
}

export function renderComment(comment: Comment, writer: Writer): Body {
  const content = writer.html(comment);
  const tag = /^<(p|ul|ol|pre|table|blockquote)>/.test(content) ? 'div' : 'p';
  return {
    body: [html(`<${tag} class="vt-api-comment"${writer.lang}>${content}</${tag}>`)],
    toc: [],
    // With no heading, it continues the section above.
    sections: [{ depth: 0, id: '', title: '', text: comment.text, code: '' }],
    twin: [() => passMarkdown(writer.markdown(comment))],
  };
}
