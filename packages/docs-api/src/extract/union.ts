import ts from 'typescript';
import { readCommentAt } from '../comments/find-comment.js';
import { readJsDoc } from '../comments/jsdoc.js';
import type { PageContext } from '../context.js';
import type { Row } from '../model.js';
import { toParts, toText, type Printed } from '../print/printed.js';
import { createScope } from '../print/printers.js';
import { printWritten } from '../print/written.js';
import { toTypeRow } from './rows.js';

/** Longer ones read better on one line. */
const MAX_UNION_ROWS = 24;

/** What the comments in `{ /** … *\/ from: number }` say, as a list. */
function describeFields(node: ts.TypeNode, context: PageContext): string {
  const fields = (ts.isTypeLiteralNode(node) ? [...node.members] : []).flatMap((member) => {
    const { text } = readJsDoc([member], context);
    return text && member.name
      ? `- \`${member.name.getText()}\`: ${text.replace(/\s+/g, ' ')}`
      : [];
  });
  return fields.join('\n');
}

export function listUnionRows(
  symbol: ts.Symbol,
  whole: Printed,
  hasTable: boolean,
  context: PageContext,
): Row[] {
  const node = symbol.declarations?.find(ts.isTypeAliasDeclaration)?.type;
  const texts = new Map<string, string>();
  let before = node?.pos ?? 0;
  for (const member of node && ts.isUnionTypeNode(node) ? node.types : []) {
    // A member's comment stands before its `|`, or after it.
    const [comment] = [member.pos, before].flatMap(
      (at) => readCommentAt(member.getSourceFile(), at) ?? [],
    );
    const text = [comment?.text, !hasTable && describeFields(member, context)]
      .filter(Boolean)
      .join('\n\n');
    if (text) texts.set(toText(toParts(printWritten(member, createScope(context, true)))), text);
    before = member.end;
  }
  if (whole.length < 2 || (whole.length > MAX_UNION_ROWS && texts.size === 0)) return [];
  return whole.map(({ parts }, index) =>
    toTypeRow(String(index + 1), parts, context, { text: texts.get(toText(parts)) }),
  );
}
