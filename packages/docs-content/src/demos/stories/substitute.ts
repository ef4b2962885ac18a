import ts from 'typescript';
import type { Edit } from '../../base/text-edits.js';
import { replace } from './print.js';
import { toAttribute, toChild } from './write-jsx.js';

/** The `||` or `??` after an operand, which takes over if that is undefined. */
function findFallbackOperator({ parent, end }: ts.Node): ts.Node | undefined {
  const isFallback = (node: ts.Node): node is ts.BinaryExpression =>
    ts.isBinaryExpression(node) && ['||', '??'].includes(node.operatorToken.getText());
  if (!isFallback(parent)) return undefined;
  return [parent, parent.parent].filter(isFallback).find(({ left }) => left.end === end)
    ?.operatorToken;
}

/** Writes a value where a render reads it. Nothing where that would read badly, as in `'a' === b`. */
export function substitute(read: ts.Node, code: string): Edit | undefined {
  const { parent } = read;
  if (ts.isJsxExpression(parent)) {
    const { parent: holder } = parent;
    if (!ts.isJsxAttribute(holder))
      return replace(parent, code === 'undefined' ? '' : toChild(code));
    const hasSpread = holder.parent.properties.some(ts.isJsxSpreadAttribute);
    const isAbsent = code === 'undefined' && !hasSpread;
    return replace(holder, isAbsent ? '' : toAttribute({ key: holder.name.getText(), code }));
  }
  if (ts.isShorthandPropertyAssignment(parent)) return replace(read, `${read.getText()}: ${code}`);
  const fallback = code === 'undefined' && findFallbackOperator(read);
  if (fallback) return { start: read.getStart(), end: fallback.end, text: '' };
  const isOperand =
    (ts.isCallExpression(parent) && parent.expression !== read) ||
    ts.isPropertyAssignment(parent) ||
    ts.isVariableDeclaration(parent);
  return isOperand ? replace(read, code) : undefined;
}
