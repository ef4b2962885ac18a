import ts from 'typescript';
import type { Edit } from '../../base/text-edits.js';
import { namesOnlyType } from '../../modules/syntax/type-imports.js';
import { isOverload, isTypeDeclaration } from '../../modules/syntax/value-uses.js';
import { parameterPropertyEdits } from './class-edits.js';
import { enumEdits } from './enum-edits.js';
import { importEdits } from './import-edits.js';
import {
  cut,
  cutLines,
  removeAngleBrackets,
  removeItem,
  removeStatement,
  startWithComments,
} from './removals.js';

/** What a file cannot tell about the rest of its demo. */
export interface Surroundings {
  /** Whether the module holds only types, and so has no JavaScript. */
  isGone(specifier: string): boolean;
  /** Whether any code takes the enum as a whole, rather than one member at a time. */
  readsWholeEnum(name: string): boolean;
}

const TYPE_MODIFIERS = new Set([
  ts.SyntaxKind.AbstractKeyword,
  ts.SyntaxKind.OverrideKeyword,
  ts.SyntaxKind.PrivateKeyword,
  ts.SyntaxKind.ProtectedKeyword,
  ts.SyntaxKind.PublicKeyword,
  ts.SyntaxKind.ReadonlyKeyword,
]);

/**
 * The edits that make JavaScript of TypeScript. TypeScript and `oxc-transform` print the code anew,
 * with no blank lines and with a function for each enum, and the latter drops comments too.
 * `ts-blank-space` leaves enums, the imports of types, and the comments on types.
 */
export function typeEdits(syntax: ts.SourceFile, surroundings: Surroundings): Edit[] {
  const edits: Edit[] = [];

  function visit(node: ts.Node): void {
    edits.push(...checkerCommentEdits(node));
    const whole = wholeNodeEdits(node, surroundings);
    edits.push(...(whole ?? partEdits(node, surroundings)));
    if (!whole) node.forEachChild(visit);
  }
  syntax.forEachChild(visit);
  return edits;
}

/** For a node that goes or is replaced, with nothing inside it left to visit. */
function wholeNodeEdits(node: ts.Node, surroundings: Surroundings): Edit[] | undefined {
  if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return [];
  if (ts.isTypeParameterDeclaration(node)) return [];
  if (isTypeDeclaration(node)) {
    return [
      removeStatement(node, documentsFunction(node) ? node.getStart() : startWithComments(node)),
    ];
  }
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
    const from = node.moduleSpecifier;
    return importEdits(node, !!from && ts.isStringLiteral(from) && surroundings.isGone(from.text));
  }
  if (ts.isExportAssignment(node) && ts.isIdentifier(node.expression)) {
    const isType = namesOnlyType(node.expression.text, node.getSourceFile());
    return isType ? [removeStatement(node, startWithComments(node))] : [];
  }
  if (ts.isImportEqualsDeclaration(node)) {
    if (node.isTypeOnly) return [removeStatement(node, node.getStart())];
    const text = node.getText().replace('import', 'const');
    return [{ start: node.getStart(), end: node.end, text }];
  }
  if (ts.isModuleDeclaration(node)) {
    const { outputText } = ts.transpileModule(node.getText(), {
      fileName: node.getSourceFile().fileName,
      compilerOptions: { target: ts.ScriptTarget.ESNext, jsx: ts.JsxEmit.Preserve },
    });
    return [{ start: node.getStart(), end: node.end, text: outputText.trim() }];
  }
  if (ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ImplementsKeyword) {
    return [cut(node.pos, node.end)];
  }
  if (ts.isParameter(node) && node.name.getText() === 'this') {
    return [removeItem(node, node.parent.parameters)];
  }
  if (TYPE_MODIFIERS.has(node.kind)) return [cut(node.getStart(), node.end + 1)];
  return undefined;
}

function partEdits(node: ts.Node, surroundings: Surroundings): Edit[] {
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node) || ts.isNonNullExpression(node)) {
    return [cut(node.expression.end, node.end)];
  }
  if (ts.isTypeAssertionExpression(node)) {
    return [
      { start: node.getStart(), end: node.expression.getStart(), text: '(' },
      { start: node.end, end: node.end, text: ')' },
    ];
  }
  if (ts.isParenthesizedExpression(node) && enclosesOnlyForCast(node)) {
    return [cut(node.getStart(), node.getStart() + 1), cut(node.end - 1, node.end)];
  }
  if (ts.isEnumDeclaration(node))
    return enumEdits(node, surroundings.readsWholeEnum(node.name.text));

  const edits = ts.isConstructorDeclaration(node) ? parameterPropertyEdits(node) : [];
  const parts = node as Partial<ts.MethodDeclaration & Pick<ts.CallExpression, 'typeArguments'>>;
  const generics = parts.typeParameters ?? parts.typeArguments;
  if (generics) edits.push(removeAngleBrackets(node, generics));
  // A type begins right after its colon.
  if (parts.type) edits.push(cut(parts.type.pos - 1, parts.type.end));
  for (const mark of [parts.questionToken, parts.exclamationToken]) {
    if (mark && !ts.isConditionalExpression(node)) edits.push(cut(mark.getStart(), mark.end));
  }
  return edits;
}

/** As in `(event.target as Element).id`. */
function enclosesOnlyForCast(node: ts.ParenthesizedExpression): boolean {
  const isCast = (each: ts.Node) => ts.isAsExpression(each) || ts.isSatisfiesExpression(each);
  let inner = node.expression;
  if (!isCast(inner)) return false;
  while (isCast(inner)) inner = inner.expression;
  const touchesWord = /\w/.test(node.getSourceFile().text[node.getStart() - 1] ?? '');
  return (
    !touchesWord && /^\([a-z_$][\w$.]*$/i.test(node.getText().slice(0, inner.end - node.getStart()))
  );
}

/** The comment on the first overload describes the function, unless the implementation has one. */
function documentsFunction(node: ts.Node): boolean {
  if (!isOverload(node)) return false;
  const nameOf = (each: ts.Node) => (each as ts.NamedDeclaration).name?.getText();
  const group: ts.Node[] = [];
  node.parent.forEachChild((each) => {
    if (each.kind === node.kind && nameOf(each) === nameOf(node)) group.push(each);
  });
  const body = group.find((each) => !isOverload(each));
  return group[0] === node && body !== undefined && startWithComments(body) === body.getStart();
}

/** Comments that speak to the type checker mean nothing in JavaScript. */
function checkerCommentEdits(node: ts.Node): Edit[] {
  const { text } = node.getSourceFile();
  const forChecker = /^\/[/*]+\s*(@ts-(expect-error|ignore|nocheck)|<reference )/;
  if (ts.isJsxExpression(node) && !node.expression) {
    const matches = forChecker.test(node.getText().slice(1).trimStart());
    return matches ? [cutLines(text, node.getStart(), node.end)] : [];
  }
  if (ts.isJsxText(node)) return [];
  return (ts.getLeadingCommentRanges(text, node.pos) ?? [])
    .filter((comment) => forChecker.test(text.slice(comment.pos, comment.end)))
    .map((comment) => cutLines(text, comment.pos, comment.end));
}
