import ts from 'typescript';
import { applyEdits, type Edit } from '../../base/text-edits.js';
import { listSyntax, parseCode } from '../../modules/syntax/top-level.js';

function listEdits(node: ts.Node): Edit[] {
  if (ts.isTypeAssertionExpression(node)) {
    return [
      { start: node.getStart(), end: node.expression.pos, text: '(' },
      { start: node.end, end: node.end, text: ` as ${node.type.getText()})` },
    ];
  }
  const types = ts.isArrowFunction(node) ? node.typeParameters : undefined;
  if (types?.length !== 1 || types.hasTrailingComma) return [];
  return [{ start: types.end, end: types.end, text: ',' }];
}

/** A story is shown as TSX, where the `<Meta>{…}` and `<T>(…) => …` of a `.ts` file would be tags. */
export function toTsxSyntax(syntax: ts.SourceFile): ts.SourceFile {
  if (syntax.languageVariant === ts.LanguageVariant.JSX) return syntax;
  // Inner nodes first, so that of two casts that end together the inner one closes first.
  const edits = listSyntax(syntax).reverse().flatMap(listEdits);
  return edits.length > 0 ? parseCode(syntax.fileName, applyEdits(syntax.text, edits)) : syntax;
}
