import type { ApiRow, ApiTypePart } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import type { InlineCode, Link, PhrasingContent, RootContent } from 'mdast';
import { readMarkdown, toText } from '../../base/write-markdown.js';

/** What a cell of a table holds, in the twin of an API table. */
export type Cell = PhrasingContent[];

export const toCode = (code: string): InlineCode => ({
  type: 'inlineCode',
  value: toText(code).value,
});

export const toLink = (code: string, url: string): Link => ({
  type: 'link',
  url,
  children: [toCode(code)],
});

export function joinCells(cells: Cell[], between = ' '): Cell {
  return cells
    .filter((cell) => cell.length > 0)
    .flatMap((cell, index) => (index === 0 ? cell : [toText(between), ...cell]));
}

/** A table's cell is one line, whatever paragraphs, lists and fences its text has. */
function flatten(node: RootContent): Cell {
  if (node.type === 'code' || node.type === 'inlineCode') return [toCode(node.value)];
  if (node.type === 'text' || node.type === 'html') return [toText(node.value)];
  if (node.type === 'break') return [toText(' ')];
  if (node.type === 'image') return [node];
  if (!('children' in node)) return [];
  const children = node.children.map(flatten);
  switch (node.type) {
    case 'link':
    case 'strong':
    case 'emphasis':
    case 'delete':
      return [{ ...node, children: children.flat() }];
    case 'paragraph':
    case 'heading':
    case 'tableCell':
      return children.flat();
    case 'listItem':
      return joinCells([[toText('•')], ...children]);
    default:
      return joinCells(children);
  }
}

/** A paragraph with no link, break or bar. Most comments are one, and a cell takes it unparsed. */
const PLAIN = /^(?!```)[\p{L}`](?:[^\n|\\\]<]|\](?![([:])|\n(?=\p{L}))*$/u;

export function toCell(markdown = ''): Cell {
  if (markdown === '') return [];
  if (PLAIN.test(markdown)) return [{ type: 'html', value: toText(markdown).value }];
  return joinCells(readMarkdown(markdown).map(flatten));
}

const spell = (parts: ApiTypePart[]) => parts.map(({ text }) => text).join('');
const inBrackets = (cell: Cell): Cell => [toText('('), ...cell, toText(')')];
/** Whoever reads a twin knows `Date` and `ReactNode`, whose links would outweigh its rows. */
const COMMON = /^https:\/\/(developer\.mozilla\.org|www\.typescriptlang\.org|react\.dev)\//;
const listPages = (parts: ApiTypePart[]) =>
  new Map(
    parts.flatMap(({ text, href }) => (href && !COMMON.test(href) ? [[text, href] as const] : [])),
  );

/** A message with code in the place of each parameter. */
function say(t: Translate, key: string, params: Record<string, string>): Cell {
  return t(key)
    .split(/\{\{\s*(\w+)\s*\}\}/)
    .map((piece, index) => (index % 2 === 0 ? toText(piece) : toCode(params[piece] ?? piece)));
}

/** The type in one piece, then what its names stand for, then their pages. */
export function describeType({ type, typeByMode, definitions = [] }: ApiRow, t: Translate): Cell {
  if (type.length === 0) return [];
  const pages = listPages(
    [type, ...[...(typeByMode ?? []), ...definitions].map((each) => each.type)].flat(),
  );
  const [first, second] = listPages(type);
  // A type with one page is a link to it.
  const only = !typeByMode && !second && first;
  if (only) pages.delete(only[0]);
  const whole = typeByMode
    ? joinCells(
        typeByMode.map(({ when, type: parts }) => [
          ...say(t, 'api.withMode', { condition: when }),
          toText(': '),
          toCode(spell(parts)),
        ]),
        '; ',
      )
    : [only ? toLink(spell(type), only[1]) : toCode(spell(type))];
  const notes = [
    ...definitions.map(({ name, type: parts, package: from = '' }) =>
      parts.length > 0
        ? [toCode(`${name} = ${spell(parts)}`)]
        : say(t, 'api.fromPackage', { name, package: from }),
    ),
    ...[...pages].map(([text, url]) => [toLink(text, url)]),
  ];
  return joinCells([whole, ...notes.map(inBrackets)]);
}

export function describeRow(row: ApiRow, t: Translate): Cell {
  const flag = (text: string): Cell => [{ type: 'strong', children: [toText(text)] }];
  const { plan, since, required, requiredWhen, onlyWhen, deprecated } = row;
  const when = (key: string, condition: string) => inBrackets(say(t, key, { condition }));
  return joinCells([
    plan ? inBrackets(flag(t(`badge.${plan}`))) : [],
    since ? inBrackets([toText(t('api.since', { version: since }))]) : [],
    required ? flag(t('markdown.required')) : [],
    onlyWhen && onlyWhen !== requiredWhen ? when('api.onlyWhen', onlyWhen) : [],
    requiredWhen
      ? when(onlyWhen === requiredWhen ? 'api.requiredOnlyWhen' : 'api.requiredWhen', requiredWhen)
      : [],
    deprecated === undefined ? [] : flag(t('markdown.deprecated')),
    toCell(deprecated),
    toCell(row.description),
  ]);
}
