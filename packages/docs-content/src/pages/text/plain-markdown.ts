// Most prose is words, code and links with nothing to escape. Writing that directly takes a small part
// of the time of converting and printing it, which whatever is refused here still gets.
import type { Element, ElementContent } from 'hast';
import { hasClass, isBlank } from '../html/elements.js';

/** Gives a link's destination, or nothing if that would need escaping. */
type WriteUrl = (url: string) => string | undefined;

const TEXT = /^(?:(?!www\.|:\/)[\p{L}\p{N} \n.,;:'"?()/%，。、；：？（）]|(?<=\p{L})-)*$/u;
const PHRASE = /^[\p{L}\p{N}](.*\S)?$/u;
const CODE = /^[^\s`|]+(?: [^\s`|]+)*$/;

function writeInline(node: ElementContent, next: ElementContent | undefined, writeUrl: WriteUrl) {
  if (node.type === 'text')
    return TEXT.test(node.value) ? node.value.replace(/\s+/g, ' ') : undefined;
  if (node.type !== 'element') return undefined;
  if (hasClass(node, 'vt-anchor')) return '';

  const [only, other] = node.children;
  if (only?.type !== 'text' || other) return undefined;
  const { value } = only;
  // Two of a kind in a row would merge their marks.
  if (next?.type === 'element' && next.tagName !== 'a') return undefined;
  if (node.tagName === 'code') return CODE.test(value) ? `\`${value}\`` : undefined;
  if (!TEXT.test(value) || !PHRASE.test(value) || value.includes('  ')) return undefined;
  if (node.tagName === 'strong') {
    const closes = /[\p{L}\p{N}]$/u.test(value) || (next?.type === 'text' && next.value[0] === ' ');
    return closes ? `**${value}**` : undefined;
  }
  const { href, title } = node.properties;
  const url = node.tagName === 'a' && href && !title && writeUrl(String(href));
  return url ? `[${value}](${url})` : undefined;
}

/** Joins pieces, unless one of them was refused. */
function joinAll(pieces: (string | undefined)[], separator: string): string | undefined {
  return pieces.length === 0 || pieces.includes(undefined) ? undefined : pieces.join(separator);
}

function writeLine({ children }: Element, writeUrl: WriteUrl): string | undefined {
  const line = joinAll(
    children.map((node, index) => writeInline(node, children[index + 1], writeUrl)),
    '',
  );
  // A digit might number a list.
  return line && /^[\p{L}`*[](.*\S)?$/u.test(line) && !line.includes('  ') ? line : undefined;
}

/** The children, if all have this tag and no attributes. */
function partsOf(parent: Element | undefined, tag: RegExp): Element[] {
  const parts = parent?.children.filter((node) => !isBlank(node)) ?? [];
  const isBare = (node: ElementContent): node is Element =>
    node.type === 'element' && tag.test(node.tagName) && Object.keys(node.properties).length === 0;
  return parts.every(isBare) ? parts : [];
}

function writeTable(wrapper: Element, writeUrl: WriteUrl): string | undefined {
  const [head, body, foot] = partsOf(partsOf(wrapper, /^table$/)[0], /^t(head|body)$/);
  const [titles, ...others] = partsOf(head, /^tr$/).map((row) => partsOf(row, /^th$/));
  const rows = partsOf(body, /^tr$/).map((row) => partsOf(row, /^td$/));
  if (!titles || others.length > 0 || foot || rows.length === 0) return undefined;
  const writeRow = (cells: Element[]) => {
    const line = joinAll(
      cells.map((cell) => writeLine(cell, writeUrl)),
      ' | ',
    );
    return line && cells.length === titles.length ? `| ${line} |` : undefined;
  };
  return joinAll(
    [writeRow(titles), `${'| - '.repeat(titles.length)}|`, ...rows.map(writeRow)],
    '\n',
  );
}

/** The Markdown of a paragraph, heading, list or table that is plain enough. */
export function writePlain(node: Element, writeUrl: WriteUrl): string | undefined {
  const { tagName } = node;
  const prefixed = (prefix: string, element: Element) => {
    const line = writeLine(element, writeUrl);
    return line && prefix + line;
  };
  if (tagName === 'p') return writeLine(node, writeUrl);
  if (/^h[1-6]$/.test(tagName)) return prefixed(`${'#'.repeat(Number(tagName[1]))} `, node);
  if (tagName === 'ul')
    return joinAll(
      partsOf(node, /^li$/).map((item) => prefixed('- ', item)),
      '\n',
    );
  return hasClass(node, 'vt-table') ? writeTable(node, writeUrl) : undefined;
}
