import { htmlVoidElements } from 'html-void-elements';
import type { Html, Parent, Root } from 'mdast';
import { BLOCKS } from '../blocks/blocks.js';
import { checkDepth } from '../limits.js';
import type { Problems } from '../problems.js';
import { HOLDS_INLINE } from '../syntax/holds-inline.js';
import { asText, RAW_TEXT, splitTags, type Piece } from './split-tags.js';

const OPTIONAL_END = new Set(
  'p li dt dd tr td th thead tbody tfoot caption colgroup option optgroup rt rp'.split(' '),
);
/** Outside a table, these make the HTML parser drop or swallow what follows. */
const TABLE_PARTS = new Set('tr td th thead tbody tfoot caption colgroup col'.split(' '));
/** The void elements that show something with no attributes. */
const USEFUL_BARE = new Set(['br', 'hr', 'wbr', 'input']);

interface OpenTag {
  tag: NonNullable<Piece['tag']>;
  piece: Piece;
  /** The pieces of the HTML node that it is in. */
  siblings: Piece[];
  isInline: boolean;
  /** The tags that it ended by starting, as one `<li>` ends the last. */
  ended: OpenTag[];
}

/**
 * Rewrites the author's HTML so that every element ends. Otherwise "a <select> element" or a
 * forgotten `</details>` would hide the rest of the page. Returns whether there is any HTML.
 */
export function balanceTags(tree: Root, problems: Problems): boolean {
  const nodes = new Map<Html, Piece[]>();
  const tablesWithParts = new Set<Piece>();

  function settle({ tag, piece, siblings, isInline }: OpenTag, closer?: Piece) {
    // Any block ends a <p>; the others need the end of their parent.
    if (closer ? OPTIONAL_END.has(tag.name) : tag.name === 'p' && !isInline) return;
    const isInUse = tag.hasAttributes || tablesWithParts.has(piece);
    const isMention = !isInUse && (isInline || isAmongWords(piece, siblings));
    if (!isMention) {
      problems.warn(
        'html',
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
      const table = open.findLast((entry) => entry.tag.name === 'table');
      if (table && TABLE_PARTS.has(tag.name)) tablesWithParts.add(table.piece);

      if (tag.name === 'codeblock') {
        problems.error(
          'code-block',
          tag.line,
          `${piece.text} shares its line with other text.`,
          'Put it on a line of its own. To show it as text, put it in backticks.',
        );
      } else if (TABLE_PARTS.has(tag.name) && !table) {
        piece.text = asText(piece.text);
      } else if (htmlVoidElements.includes(tag.name) || tag.kind === 'self-closing') {
        const isEmpty = !tag.hasAttributes && !USEFUL_BARE.has(tag.name);
        if (isInline && isEmpty) piece.text = asText(piece.text);
        else if (!htmlVoidElements.includes(tag.name)) {
          // HTML ignores the slash of <div />, which people who write JSX do not expect.
          piece.text = `${piece.text.slice(0, -'/>'.length)}></${tag.name}>`;
        }
      } else if (tag.kind === 'open') {
        const ended = OPTIONAL_END.has(tag.name) ? endImplied(open, tag.name) : [];
        checkDepth(open.push({ tag, piece, siblings, isInline, ended }), tag.line);
      } else {
        const index = open.findLastIndex((entry) => entry.tag.name === tag.name);
        if (index !== -1) {
          for (const inner of open.splice(index).slice(1).reverse()) settle(inner, piece);
        } else if (isInline) {
          piece.text = asText(piece.text);
        } else {
          problems.warn('html', tag.line, `This </${tag.name}> closes nothing.`, 'Remove it.');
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
      const isApart = BLOCKS.has(node.type) || node.type === 'footnoteDefinition';
      walk(node, isApart ? [] : open, isInline || HOLDS_INLINE.has(node.type));
    }
    for (const entry of withEnded(open.splice(outer).reverse())) settle(entry);
  }

  walk(tree, [], false);
  for (const [node, pieces] of nodes) node.value = pieces.map(({ text }) => text).join('');
  return nodes.size > 0;
}

/** A `<tr>` ends the last `<tr>` and its cells, but not those of a table further out. */
function endImplied(open: OpenTag[], name: string): OpenTag[] {
  const index = open.findLastIndex(({ tag }) => tag.name === name || !OPTIONAL_END.has(tag.name));
  return open[index]?.tag.name === name ? open.splice(index) : [];
}

/** The tags with all that they ended, which are open again if these turn out to be text. */
function withEnded(tags: OpenTag[]): OpenTag[] {
  const all = [...tags];
  for (const { ended } of all) all.push(...ended);
  return all;
}

function isAmongWords(piece: Piece, siblings: Piece[]): boolean {
  const index = siblings.indexOf(piece);
  const [before, after] = [siblings[index - 1], siblings[index + 1]];
  return Boolean(
    (before && !before.tag && before.text.split('\n').at(-1)?.trim()) ||
    (after && !after.tag && after.text.split('\n')[0]?.trim()),
  );
}
