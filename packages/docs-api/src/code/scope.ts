import ts from 'typescript';
import { isAssignment } from './syntax.js';

type Scope = Map<string, ts.Node>;

const scopes = new WeakMap<ts.Node, Scope>();

function declare(node: ts.Node & { name?: ts.Node }, scope: Scope): void {
  const { name } = node;
  if (name && ts.isIdentifier(name)) scope.set(name.text, node);
  else if (name && (ts.isObjectBindingPattern(name) || ts.isArrayBindingPattern(name))) {
    for (const element of name.elements) declare(element, scope);
  }
}

function listDeclarations(node: ts.Node): readonly ts.Node[] {
  if (ts.isVariableStatement(node)) return node.declarationList.declarations;
  if (ts.isImportDeclaration(node) && node.importClause) {
    const names = node.importClause.namedBindings;
    return [
      node.importClause,
      ...(names && ts.isNamedImports(names) ? names.elements : names ? [names] : []),
    ];
  }
  // Of a function's overloads, only one has the code.
  if (ts.isFunctionDeclaration(node)) return node.body ? [node] : [];
  return ts.isClassDeclaration(node) || ts.isEnumDeclaration(node) ? [node] : [];
}

/** What a block, a file or a function's head declares. */
export function getScope(node: ts.Node): Scope | undefined {
  const { statements, parameters } = node as { statements?: ts.Node[]; parameters?: ts.Node[] };
  if (!statements && !parameters) return undefined;
  let scope = scopes.get(node);
  if (!scope) {
    scope = new Map();
    for (const each of parameters ?? statements?.flatMap(listDeclarations) ?? [])
      declare(each, scope);
    scopes.set(node, scope);
  }
  return scope;
}

/** The declaration that a name refers to. A global has none. */
export function findDeclaration({ text, parent }: ts.Identifier): ts.Node | undefined {
  for (let node: ts.Node | undefined = parent; node; node = node.parent) {
    const found = getScope(node)?.get(text);
    if (found) return found;
  }
  return undefined;
}

function getWritten(node: ts.Node): ts.Node | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
  }
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return undefined;
  return node.operator === PlusPlusToken || node.operator === MinusMinusToken
    ? node.operand
    : undefined;
}

const reassigned = new WeakMap<ts.Node, Set<ts.Node | undefined>>();

/** Whether a `let` or a `var` may hold something other than what it starts with. */
export function isReassigned(declaration: ts.VariableDeclaration): boolean {
  if (declaration.parent.flags & ts.NodeFlags.Const) return false;
  const file = declaration.getSourceFile();
  const targets = reassigned.get(file) ?? new Set();
  function visit(node: ts.Node): void {
    const target = getWritten(node);
    if (target && ts.isIdentifier(target)) targets.add(findDeclaration(target));
    node.forEachChild(visit);
  }
  if (!reassigned.has(file)) visit(file);
  reassigned.set(file, targets);
  return targets.has(declaration);
}

const statics = new WeakMap<ts.Node, Map<string, ts.Expression>>();

/** What a file assigns at its top level, by the left side: `Tabs.Root`, `exports.Tabs`. */
export function listAssignments(file: ts.SourceFile): Map<string, ts.Expression> {
  const known = statics.get(file);
  if (known) return known;
  const found = new Map<string, ts.Expression>();
  function visit(node: ts.Node | undefined): void {
    if (!node || !isAssignment(node)) return;
    if (ts.isPropertyAccessExpression(node.left)) found.set(node.left.getText(), node.right);
    visit(node.right);
  }
  for (const node of file.statements) {
    if (ts.isExpressionStatement(node)) visit(node.expression);
    // Babel writes `var Tabs = (exports.Tabs = …)`.
    if (ts.isVariableStatement(node)) {
      for (const { initializer } of node.declarationList.declarations) visit(initializer);
    }
  }
  statics.set(file, found);
  return found;
}
