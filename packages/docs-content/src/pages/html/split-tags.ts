import type { Html } from 'mdast';
import { countLineFeeds, lineOf } from '../problems.js';
import { isElementName } from '../syntax/element-names.js';

/** A run of the author's HTML: a tag, or what lies between tags. */
export interface Piece {
  text: string;
  tag?: {
    name: string;
    kind: 'open' | 'close' | 'self-closing';
    hasAttributes: boolean;
    line: number;
  };
}

/** Elements whose content is not markup. */
export const RAW_TEXT: ReadonlySet<string> = new Set([
  'script',
  'style',
  'textarea',
  'title',
  'iframe',
  'xmp',
  'noembed',
  'noframes',
]);

export function asText(markup: string): string {
  return markup.replaceAll('<', '&lt;');
}

/** Finds the tags of an HTML node. Any other `<` is escaped, so that it shows as written. */
export function splitTags(node: Html): Piece[] {
  const { value } = node;
  const pattern = /<!--|<(\/?)([A-Za-z][\w-]*)(\s(?:"[^"]*"|'[^']*'|[^"'<>])*|\/)?>/g;
  const pieces: Piece[] = [];
  let line = lineOf(node);
  let done = 0;

  function take(end: number, piece: (text: string) => Piece) {
    const text = value.slice(done, end);
    if (text) pieces.push(piece(text));
    line += countLineFeeds(text);
    pattern.lastIndex = done = end;
  }
  const escaped = (text: string) => ({ text: asText(text) });
  const verbatim = (text: string) => ({ text });

  const lastCommentEnd = value.lastIndexOf('-->');
  for (let match = pattern.exec(value); match; match = pattern.exec(value)) {
    const [whole, slash, name, rest = ''] = match;
    const isComment = name === undefined;
    if (isComment ? lastCommentEnd < match.index : !isElementName(name) && name !== 'codeblock') {
      continue;
    }
    take(match.index, escaped);
    if (isComment) {
      take(value.indexOf('-->', done) + '-->'.length, verbatim);
      continue;
    }

    const kind = slash ? 'close' : /(^|[\s"'])\/$/.test(rest) ? 'self-closing' : 'open';
    const hasAttributes = /[^\s/]/.test(rest);
    take(done + whole.length, (text) => ({ text, tag: { name, kind, hasAttributes, line } }));
    const end = kind === 'open' && RAW_TEXT.has(name) ? value.indexOf(`</${name}`, done) : -1;
    if (end !== -1) take(end, verbatim);
  }
  take(value.length, escaped);
  return pieces;
}
