import ts from 'typescript';
import type { Edit } from '../../base/text-edits.js';

/** Writes out the assignments that `constructor(private name)` stands for. */
export function parameterPropertyEdits(node: ts.ConstructorDeclaration): Edit[] {
  const assignments = node.parameters
    .filter((parameter) => ts.isParameterPropertyDeclaration(parameter, node))
    .map(({ name }) => `\nthis.${name.getText()} = ${name.getText()};`);
  if (!node.body || assignments.length === 0) return [];

  const superCall = node.body.statements.find(
    (statement) =>
      ts.isExpressionStatement(statement) &&
      ts.isCallExpression(statement.expression) &&
      statement.expression.expression.kind === ts.SyntaxKind.SuperKeyword,
  );
  const after = superCall?.end ?? node.body.statements.pos;
  const at = ts.getTrailingCommentRanges(node.getSourceFile().text, after)?.at(-1)?.end ?? after;
  return [{ start: at, end: at, text: assignments.join('') }];
}
