import ts from 'typescript';
import { memoize } from '../../base/memoize.js';
import { applyEdits, type Edit } from '../../base/text-edits.js';
import { isAddon, isStorybook } from '../../modules/storybook/specifiers.js';
import {
  listDeclared,
  listFreeNames,
  listImports,
  parseCode,
} from '../../modules/syntax/top-level.js';

export const replace = (node: ts.Node, text: string): Edit => ({
  start: node.getStart(),
  end: node.end,
  text,
});

/** `fn()` and `action()` as the plain functions that they amount to. Prettier drops the spare parentheses. */
function toPlainCall(name: string, call: ts.CallExpression): Edit[] {
  const { arguments: values, parent } = call;
  const [first] = values;
  const start = call.getStart();
  if (name === 'fn') {
    const isChained = ts.isPropertyAccessExpression(parent);
    const isNamed = isChained && parent.name.text === 'mockName';
    if (isChained && (!isNamed || ts.isPropertyAccessExpression(parent.parent.parent))) return [];
    const { end } = isNamed ? parent.parent : call;
    if (!first) return [{ start, end, text: '(() => {})' }];
    return [
      { start, end: first.pos, text: '(' },
      { start: first.end, end, text: ')' },
    ];
  }
  if (name !== 'action' || !first) return [];
  if (ts.isCallExpression(parent) && parent.expression === call)
    return [{ start, end: parent.arguments.pos, text: `console.log(${first.getText()}, ` }];
  return [replace(call, `((...values) => console.log(${first.getText()}, ...values))`)];
}

const editsByFile = new WeakMap<ts.SourceFile, Edit[]>();

/** The edits that take Storybook's helpers out of a script. */
export function listPlainEdits(syntax: ts.SourceFile): Edit[] {
  let edits = editsByFile.get(syntax);
  if (edits) return edits;
  const imports = listImports(syntax);
  edits = listFreeNames(syntax).flatMap((name) => {
    const imported = imports.get(name.text);
    const { parent } = name;
    const isCalled = ts.isCallExpression(parent) && parent.expression === name;
    return isCalled && imported && isStorybook(imported.specifier)
      ? toPlainCall(imported.name, parent)
      : [];
  });
  for (const statement of syntax.statements.filter(ts.isImportDeclaration)) {
    const { importClause, moduleSpecifier } = statement;
    const { text } = moduleSpecifier as ts.StringLiteral;
    if (!importClause && (isAddon(text) || isStorybook(text))) edits.push(replace(statement, ''));
    else if (isAddon(text)) edits.push(replace(moduleSpecifier, "'storybook/addon'"));
  }
  editsByFile.set(syntax, edits);
  return edits;
}

/** A node as an expression or, if it is a member with no plain name, as that member. */
export const print = (node: ts.Node): string => printEdited(node, []);

export function printEdited(node: ts.Node, edits: Edit[]): string {
  const syntax = node.getSourceFile();
  const from = (start: number) =>
    applyEdits(syntax.text, [...listPlainEdits(syntax), ...edits], start, node.end);
  const isMethod = ts.isMethodDeclaration(node) && !ts.isComputedPropertyName(node.name);
  if (!isMethod && !ts.isFunctionDeclaration(node)) return from(node.getStart());
  const isAsync = node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.AsyncKeyword);
  const start = node.name?.end ?? node.parameters.pos - 1;
  return `${isAsync ? 'async ' : ''}function${node.asteriskToken ? '*' : ''}${from(start)}`;
}

export function parseExpression(code: string): ts.Expression {
  const [statement] = parseCode('story.tsx', `(${code}\n)`).statements;
  return ((statement as ts.ExpressionStatement).expression as ts.ParenthesizedExpression)
    .expression;
}

export const listNamesIn = (code: string): string[] =>
  listFreeNames(parseExpression(code)).map(({ text }) => text);

/** Gives a test of whether a node means the same in a script as in its own file. */
export function createPortableTest(home: ts.SourceFile): (node: ts.Node) => boolean {
  const namesOf = memoize(({ statements }: ts.SourceFile) => statements.flatMap(listDeclared));
  return (node) => {
    const syntax = node.getSourceFile();
    if (syntax.fileName === home.fileName) return true;
    const taken = [...namesOf(syntax), ...namesOf(home)];
    return !listNamesIn(print(node)).some((name) => taken.includes(name));
  };
}
