import type { ApiBlock, ApiSection } from '@vitrine/docs-core';
import type { Translate } from '@vitrine/docs-i18n/translator';
import type { List, RootContent, Table, TableRow } from 'mdast';
import { passMarkdown, toText } from '../../base/write-markdown.js';
import {
  describeRow,
  describeType,
  joinCells,
  toCell,
  toCode,
  toLink,
  type Cell,
} from './api-cells.js';
import type { BlockKind } from './block-kind.js';

function toTable({ rows, isUnmarked }: ApiSection, t: Translate): Table {
  const columns = Object.entries({
    name: rows.map(({ name }) => (name ? [toCode(name)] : [])),
    className: rows.map(({ className }) => (className ? [toCode(className)] : [])),
    type: rows.map((row) => describeType(row, t)),
    default: rows.map((row) => toCell(row.default)),
    value: rows.map((row) => toCell(row.value)),
    description: rows.map((row) => describeRow(isUnmarked ? { ...row, required: false } : row, t)),
  }).filter(([, cells]) => cells.some((cell) => cell.length > 0));
  const toRow = (cells: Cell[]): TableRow => ({
    type: 'tableRow',
    children: cells.map((children) => ({ type: 'tableCell', children })),
  });
  return {
    type: 'table',
    children: [
      toRow(
        columns.map(([key]) => [
          toText(t(key === 'value' ? 'api.valueColumn' : `markdown.${key}`)),
        ]),
      ),
      ...rows.map((_, index) => toRow(columns.map(([, cells]) => cells[index] ?? []))),
    ],
  };
}

function toList(lines: Cell[]): List[] {
  const children = lines.map((line) => ({
    type: 'listItem' as const,
    children: [{ type: 'paragraph' as const, children: line }],
  }));
  return lines.length > 0 ? [{ type: 'list', spread: false, children }] : [];
}

const listNames = (names: string[]): Cell =>
  joinCells(
    names.map((name) => [toCode(name)]),
    ', ',
  );

function describeModes({ modes = [] }: ApiSection, t: Translate): RootContent[] {
  if (modes.length === 0) return [];
  const list = (key: string, names: string[]): Cell =>
    names.length > 0 ? [toText(`${t(key)} `), ...listNames(names)] : [];
  const lines = modes.map(({ when, required, optional }) =>
    joinCells(
      [
        [when ? toCode(when) : toText(t('api.otherwise'))],
        list('api.modeRequires', required),
        list('api.modeAllows', optional),
      ],
      '. ',
    ),
  );
  return [{ type: 'paragraph', children: [toText(t('api.modes'))] }, ...toList(lines)];
}

function describeShared({ shared = [] }: ApiSection): RootContent[] {
  return toList(
    shared.map(({ name, href, props }) => [
      toLink(name, href),
      toText(': '),
      ...listNames(props.map((prop) => prop.name)),
    ]),
  );
}

function describeTables({ sections, depth }: ApiBlock, t: Translate): RootContent[] {
  return sections.flatMap((section): RootContent[] => [
    ...(section.title
      ? [{ type: 'heading' as const, depth, children: [toText(section.title)] }]
      : []),
    ...passMarkdown(section.note),
    ...describeModes(section, t),
    ...describeShared(section),
    ...(section.rows.length > 0 ? [toTable(section, t)] : []),
  ]);
}

/** The reference makes it, and search takes its rows as they are. */
export const api: BlockKind<'api'> = {
  read: ({ index }) => ({ block: { type: 'directive', index } }),
  describe: (block, { t }) => describeTables(block, t),
};
