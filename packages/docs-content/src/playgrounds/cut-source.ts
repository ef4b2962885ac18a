import type { PlaygroundCode } from '@vitrine/docs-core';
import ts from 'typescript';
import { getOpening, type Element } from './find-element.js';

function indentAt(text: string, position: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', position - 1) + 1))?.[0] ?? '';
}

/** A range of the source as if its first line had no indentation. A template literal's lines stay. */
function cut(text: string, start: number, end: number): string {
  const outdent = new RegExp(`\`(?:[^\`\\\\]|\\\\.)*\`|\\n${indentAt(text, start)}`, 'g');
  return text.slice(start, end).replace(outdent, (match) => (match[0] === '\n' ? '\n' : match));
}

/** A demo's source around an element, which keeps its props but for those `taken`, and gains `added`. */
export function cutSource(element: Element, taken: string[], added: string[]): PlaygroundCode {
  const { text } = element.getSourceFile();
  const { tagName, typeArguments, attributes } = getOpening(element);
  const kept = attributes.properties.filter(
    (each) => !ts.isJsxAttribute(each) || !taken.includes(each.name.getText()),
  );

  let children = '';
  if (ts.isJsxElement(element) && !taken.includes('children')) {
    const inner = text.slice(element.children.pos, element.children.end);
    const start = element.children.pos + inner.length - inner.trimStart().length;
    children = cut(text, start, element.children.end).trimEnd();
  }
  return {
    before: text.slice(0, element.getStart()),
    after: text.slice(element.end),
    indent: indentAt(text, element.getStart()),
    tag: tagName.getText(),
    ...(typeArguments && {
      typeArguments: `<${typeArguments.map((each) => each.getText()).join(', ')}>`,
    }),
    attributes: [...kept.map((each) => cut(text, each.getStart(), each.end)), ...added],
    ...(children && { children }),
  };
}
