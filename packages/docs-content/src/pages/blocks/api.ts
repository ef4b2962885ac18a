import type { ApiRow, ApiSection, ApiTypePart } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import type { InlineCode, PhrasingContent, RootContent, Table, TableRow } from 'mdast';
import { readMarkdown, toText } from '../../base/write-markdown.js';
import type { BlockKind } from './block-kind.js';

type Cell = PhrasingContent[];

const toCode = (code: string): InlineCode => ({ type: 'inlineCode', value: toText(code).value });

function joinCells(cells: Cell[]): Cell {
  return cells
    .filter((cell) => cell.length > 0)
    .flatMap((cell, index) => (index === 0 ? cell : [toText(' '), ...cell]));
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

const toCell = (markdown?: string): Cell => joinCells(readMarkdown(markdown).map(flatten));
const spell = (parts: ApiTypePart[]) => parts.map(({ text }) => text).join('');

/** The type in one piece, then what its names stand for, then their pages. */
function describeType({ type, definitions = [] }: ApiRow): Cell {
  if (type.length === 0) return [];
  const pages = new Map(type.flatMap(({ text, href }) => (href ? [[text, href] as const] : [])));
  const link = (text: string, url: string): Cell => [
    { type: 'link', url, children: [toCode(text)] },
  ];
  const whole = spell(type);
  const [first] = pages;
  const notes = [
    ...definitions.map(({ name, type: parts }) => [toCode(`${name} = ${spell(parts)}`)]),
    ...[...pages].slice(1).map(([text, url]) => link(text, url)),
  ];
  return joinCells([
    first && pages.size === 1 ? link(whole, first[1]) : [toCode(whole)],
    ...[...(first && pages.size > 1 ? [link(...first)] : []), ...notes].map((note) => [
      toText('('),
      ...note,
      toText(')'),
    ]),
  ]);
}

function describeRow(row: ApiRow, t: Translate): Cell {
  const flag = (key: string): Cell => [{ type: 'strong', children: [toText(t(key))] }];
  const { required, requiredWhen, deprecated } = row;
  return joinCells([
    required || requiredWhen ? flag('markdown.required') : [],
    requiredWhen ? [toText('('), toCode(requiredWhen), toText(')')] : [],
    deprecated === undefined ? [] : flag('markdown.deprecated'),
    toCell(deprecated),
    toCell(row.description),
  ]);
}

function toTable({ rows }: ApiSection, t: Translate): Table {
  const columns = Object.entries({
    name: rows.map(({ name }) => [toCode(name)]),
    className: rows.map(({ className }) => (className ? [toCode(className)] : [])),
    type: rows.map(describeType),
    default: rows.map((row) => toCell(row.default)),
    description: rows.map((row) => describeRow(row, t)),
  }).filter(([, cells]) => cells.some((cell) => cell.length > 0));
  const toRow = (cells: Cell[]): TableRow => ({
    type: 'tableRow',
    children: cells.map((children) => ({ type: 'tableCell', children })),
  });
  return {
    type: 'table',
    children: [
      toRow(columns.map(([key]) => [toText(t(`markdown.${key}`))])),
      ...rows.map((_, index) => toRow(columns.map(([, cells]) => cells[index] ?? []))),
    ],
  };
}

/** The reference makes it, and search takes its rows as they are. */
export const api: BlockKind<'api'> = {
  read: ({ index }) => ({ block: { type: 'directive', index } }),
  describe: ({ sections, depth }, { t }) =>
    sections.flatMap((section): RootContent[] => [
      ...(section.title
        ? [{ type: 'heading' as const, depth, children: [toText(section.title)] }]
        : []),
      ...readMarkdown(section.note),
      ...(section.rows.length > 0 ? [toTable(section, t)] : []),
    ]),
};
