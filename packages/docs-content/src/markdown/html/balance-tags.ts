import { htmlVoidElements } from 'html-void-elements';
import type { Html, Parent, Root } from 'mdast';
import { checkDepth } from '../limits.js';
import type { Problems } from '../problems.js';
import { asText, RAW_TEXT, splitTags, type Piece } from './split-tags.js';

const HOLDS_INLINE = new Set(['paragraph', 'heading', 'tableCell']);
const OPTIONAL_END = new Set(
  'p li dt dd tr td th thead tbody tfoot caption colgroup option optgroup rt rp'.split(' '),
);
/** The void elements that show something with no attributes. */
const USEFUL_BARE = new Set(['br', 'hr', 'wbr', 'input']);

interface OpenTag {
  tag: NonNullable<Piece['tag']>;
  piece: Piece;
  /** The pieces of the HTML node that it is in. */
  siblings: Piece[];
  isInline: boolean;
}

/**
 * Rewrites the author's HTML so that every element ends. Otherwise "a <select> element" or a
 * forgotten `</details>` would hide the rest of the page. Returns whether there is any HTML.
 */
export function balanceTags(tree: Root, problems: Problems): boolean {
  const nodes = new Map<Html, Piece[]>();

  function settle({ tag, piece, siblings, isInline }: OpenTag, closer?: Piece) {
    if (OPTIONAL_END.has(tag.name) && (closer || !isInline)) return;
    const isMention = !tag.hasAttributes && (isInline || isAmongWords(piece, siblings));
    if (!isMention) {
      problems.warn(
        tag.line,
        `This <${tag.name}> is never closed.`,
        `Add </${tag.name}>. To show the tag as text, put it in backticks.`,
      );
    }
    if (isMention || isInline) piece.text = asText(piece.text);
    else if (RAW_TEXT.has(tag.name)) piece.text += `</${tag.name}>`;
    else if (!closer || !siblings.includes(closer)) siblings.push({ text: `</${tag.name}>` });
  }

  function read(node: Html, open: OpenTag[], isInline: boolean) {
    const siblings = splitTags(node);
    nodes.set(node, siblings);
    for (const piece of [...siblings]) {
      const { tag } = piece;
      if (!tag) continue;
      if (tag.name === 'codeblock') {
        problems.error(
          tag.line,
          `${piece.text} shares its line with other text.`,
          'Put it on a line of its own. To show it as text, put it in backticks.',
        );
      } else if (htmlVoidElements.includes(tag.name) || tag.kind === 'self-closing') {
        const isEmpty = !tag.hasAttributes && !USEFUL_BARE.has(tag.name);
        if (isInline && isEmpty) piece.text = asText(piece.text);
        else if (!htmlVoidElements.includes(tag.name)) {
          // HTML ignores the slash of <div />, which people who write JSX do not expect.
          piece.text = `${piece.text.slice(0, -'/>'.length)}></${tag.name}>`;
        }
      } else if (tag.kind === 'open') {
        if (OPTIONAL_END.has(tag.name)) endImplied(open, tag.name);
        checkDepth(open.push({ tag, piece, siblings, isInline }), tag.line);
      } else {
        const index = open.findLastIndex((entry) => entry.tag.name === tag.name);
        if (index !== -1) {
          for (const inner of open.splice(index).slice(1).reverse()) settle(inner, piece);
        } else if (isInline) {
          piece.text = asText(piece.text);
        } else {
          problems.warn(tag.line, `This </${tag.name}> closes nothing.`, 'Remove it.');
          piece.text = piece.text.replace(/[^\n]/g, '');
        }
      }
    }
  }

  function walk(parent: Parent, open: OpenTag[], isInline: boolean) {
    const outer = open.length;
    for (const node of parent.children) {
      if (node.type === 'html') read(node, open, isInline);
      if (!('children' in node)) continue;
      // No tag reaches into or out of these, which are rendered apart from what is around them.
      const isApart = node.type === 'callout' || node.type === 'footnoteDefinition';
      walk(node, isApart ? [] : open, isInline || HOLDS_INLINE.has(node.type));
    }
    for (const entry of open.splice(outer).reverse()) settle(entry);
  }

  walk(tree, [], false);
  for (const [node, pieces] of nodes) node.value = pieces.map(({ text }) => text).join('');
  return nodes.size > 0;
}

/** A `<tr>` ends the last `<tr>` and its cells, but not those of a table further out. */
function endImplied(open: OpenTag[], name: string): void {
  const index = open.findLastIndex(({ tag }) => tag.name === name || !OPTIONAL_END.has(tag.name));
  if (open[index]?.tag.name === name) open.length = index;
}

function isAmongWords(piece: Piece, siblings: Piece[]): boolean {
  const index = siblings.indexOf(piece);
  const [before, after] = [siblings[index - 1], siblings[index + 1]];
  return Boolean(
    (before && !before.tag && before.text.split('\n').at(-1)?.trim()) ||
    (after && !after.tag && after.text.split('\n')[0]?.trim()),
  );
}
