import type { Paragraph, Root, TableCell, TableRow } from 'mdast';
import { listNodes } from '../list-nodes.js';
import { countLineFeeds, lineOf, type Problems } from '../problems.js';

const HINT = 'Write \\| for a | that is part of a cell, in `code` too.';
/** The rule under a table's head, with at least two columns. */
const RULE = /\n[ \t>]*\|?(?: *:?-+:? *\|)+ *:?-+:? *\|?[ \t]*(?=\n|$)/;

/** Warns where a `|` has cut a table otherwise than its author meant, which loses text. */
export function checkTables(tree: Root, source: string, problems: Problems): void {
  if (!source.includes('|')) return;
  const writtenAs = ({ position }: TableCell | Paragraph) =>
    position ? source.slice(position.start.offset, position.end.offset) : '';
  const hasLooseBacktick = (cell: TableCell) =>
    cell.children.some((child) => child.type === 'text' && child.value.includes('`')) &&
    /(?<!\\)`/.test(writtenAs(cell));

  function checkRow(row: TableRow, width: number): void {
    const { children: cells } = row;
    if (cells.slice(width).some((cell) => cell.children.length > 0)) {
      const message = `This row has ${cells.length} cells and its table has ${width} columns, so the last are left out.`;
      problems.warn('table', lineOf(row), message, HINT);
    } else if (cells.filter(hasLooseBacktick).length > 1) {
      problems.warn('table', lineOf(row), 'A | inside backticks ends a cell of this row.', HINT);
    }
  }

  for (const node of listNodes(tree)) {
    if (node.type === 'table') {
      for (const row of node.children) checkRow(row, node.align?.length ?? Infinity);
    } else if (node.type === 'paragraph') {
      const text = writtenAs(node);
      const at = text.search(RULE);
      if (at === -1) continue;
      problems.warn(
        'table',
        lineOf(node) + countLineFeeds(text.slice(0, at)),
        'This table shows as text, as its head and the rule under it differ in their number of cells.',
        `Give them the same number. ${HINT}`,
      );
    }
  }
}
