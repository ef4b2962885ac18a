import ts from 'typescript';
import type { PropsFlow } from './props-flow.js';
import { findDeclaration } from './scope.js';
import { findAll, getKey, isReference } from './syntax.js';
import { printValue, type CodeReader } from './values.js';

/** The right side of `size ?? 'md'`, where the node is the left. */
function getFallback(node: ts.Node): ts.Node | undefined {
  const { parent } = node;
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return undefined;
  const isChained =
    ts.isBinaryExpression(parent.parent) &&
    parent.parent.operatorToken.kind === parent.operatorToken.kind;
  return parent.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken && !isChained
    ? parent.right
    : undefined;
}

/** The same for `size ??= 'md'`, as a statement of the function itself. */
function getAssigned(node: ts.Node, body: ts.Node): ts.Node | undefined {
  const { parent } = node;
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return undefined;
  const isAssigned = parent.operatorToken.kind === ts.SyntaxKind.QuestionQuestionEqualsToken;
  return isAssigned && ts.isExpressionStatement(parent.parent) && parent.parent.parent === body
    ? parent.right
    : undefined;
}

/** A prop that is only ever read as `size ?? 'md'` has that default. */
export function readFallbacks(
  body: ts.Node,
  { reads, variables }: PropsFlow,
  reader: CodeReader,
): Map<string, { value: string }> {
  const locals = new Map<ts.Node | undefined, string | undefined>(
    reads.map(({ element }) => [element, getKey(element)]),
  );
  const uses = new Map<string, Set<string | undefined>>();
  const settled = new Set<ts.Node | undefined>();
  const passedOn: Set<string>[] = [];
  const names = new Set(
    [...locals.keys(), ...variables.keys()].map((node) =>
      (node as ts.BindingElement).name.getText(),
    ),
  );
  for (const node of findAll(body, isReference).filter(({ text }) => names.has(text))) {
    const declaration = findDeclaration(node);
    const holder = variables.get(declaration);
    const access = holder && ts.isPropertyAccessExpression(node.parent) ? node.parent : undefined;
    const key = access?.name.text ?? locals.get(declaration);
    const isTakenApart = ts.isVariableDeclaration(node.parent);
    if (holder && !access && !isTakenApart) passedOn.push(holder.taken);
    if (key === undefined || settled.has(declaration)) continue;
    const assigned = getAssigned(node, body);
    if (assigned) settled.add(declaration);
    const fallback = assigned ?? getFallback(access ?? node);
    uses.set(key, (uses.get(key) ?? new Set()).add(fallback && printValue(fallback, reader)));
  }
  return new Map(
    [...uses].flatMap(([key, [value, ...others]]) => {
      const isSure =
        value &&
        value !== 'null' &&
        others.length === 0 &&
        passedOn.every((taken) => taken.has(key));
      return isSure ? [[key, { value }]] : [];
    }),
  );
}
