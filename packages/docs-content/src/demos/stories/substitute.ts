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

/** Whether text in place of a child would run into its neighbours: a line break between texts is a space. */
function wouldJoin(child: ts.JsxExpression): boolean {
  const { text } = child.getSourceFile();
  const before = text.slice(child.parent.pos, child.getStart());
  const after = text.slice(child.end, child.parent.end);
  return /[^>\s][ \t]*\n\s*$|&#?\w*$/.test(before) || /^[ \t]*\n\s*[^<\s]/.test(after);
}

/** Writes a value where a render reads it. Nothing where that would read badly, as in `'a' === b`. */
export function substitute(read: ts.Node, code: string): Edit | undefined {
  const { parent } = read;
  if (ts.isJsxExpression(parent)) {
    const { parent: holder } = parent;
    if (!ts.isJsxAttribute(holder)) {
      const child = code === 'undefined' ? '' : toChild(code);
      return replace(parent, /^[^<]/.test(child) && wouldJoin(parent) ? `{${code}}` : child);
    }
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
