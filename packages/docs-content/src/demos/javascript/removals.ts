import ts from 'typescript';
import type { Edit } from '../../base/text-edits.js';

export function cut(start: number, end: number): Edit {
  return { start, end, text: '' };
}

/** Cuts a range, and its whole lines when nothing else is on them. */
export function cutLines(text: string, start: number, end: number): Edit {
  const lineStart = text.lastIndexOf('\n', start - 1) + 1;
  const rest = /[ \t]*(\n|$)/y;
  rest.lastIndex = end;
  const isAlone = text.slice(lineStart, start).trim() === '' && rest.test(text);
  return isAlone ? cut(Math.min(lineStart, start), rest.lastIndex) : cut(start, end);
}

/** Where the comments that sit directly on top of a node begin, or else the node itself. */
export function startWithComments(node: ts.Node): number {
  const { text } = node.getSourceFile();
  let start = node.getStart();
  for (const comment of (ts.getLeadingCommentRanges(text, node.pos) ?? []).reverse()) {
    const isDetached = /\n\s*\n/.test(text.slice(comment.end, start));
    const isForFile = /@jsx|@licen[cs]e|^\/\*!/.test(text.slice(comment.pos, comment.end));
    if (isDetached || isForFile) break;
    start = comment.pos;
  }
  return start;
}

/** Removes a statement or a class member, with the comment at the end of its last line. */
export function removeStatement(node: ts.Node, start: number): Edit {
  const { text } = node.getSourceFile();
  // In code without semicolons, one that opens a line guards the statement after it.
  const guard = /\n[ \t]*;$/.exec(node.getText());
  if (guard) return cutLines(text, start, node.end - guard[0].length);

  const end = ts.getTrailingCommentRanges(text, node.end)?.at(-1)?.end ?? node.end;
  const joinsNeighbours =
    text[node.pos - 1] !== ';' && /^\s*[([`]/.test(text.slice(end, end + 200));
  return joinsNeighbours ? { start, end, text: ';' } : cutLines(text, start, end);
}

/** Removes an item of a comma-separated list, with its comma and the comments that describe it. */
export function removeItem(node: ts.Node, list: readonly ts.Node[]): Edit {
  const { text } = node.getSourceFile();
  const next = list[list.indexOf(node) + 1];
  const comma = /\s*,/y;
  comma.lastIndex = node.end;
  const afterComma = next?.pos ?? (comma.test(text) ? comma.lastIndex : node.end);
  const comment = ts.getTrailingCommentRanges(text, afterComma)?.at(-1);
  const end = comment?.hasTrailingNewLine ? comment.end : afterComma;
  return cutLines(text, startWithComments(node), text[end] === ' ' ? end + 1 : end);
}

/** Removes `<…>` around type parameters or arguments. */
export function removeAngleBrackets(owner: ts.Node, list: ts.NodeArray<ts.Node>): Edit {
  const close = owner
    .getChildren()
    .find((child) => child.kind === ts.SyntaxKind.GreaterThanToken && child.pos >= list.end);
  const end = close?.end ?? list.end + 1;
  // A line break left after `return` or `async` would change the meaning.
  const space = ts.isArrowFunction(owner)
    ? /^\s*/.exec(owner.getSourceFile().text.slice(end))
    : null;
  return cut(list.pos - 1, end + (space?.[0].length ?? 0));
}
