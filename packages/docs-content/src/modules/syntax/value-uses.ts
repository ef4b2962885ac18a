import ts from 'typescript';
import { hasModifier } from './default-export.js';

/** Whether a statement or a class member leaves nothing behind at run time. */
export function isTypeDeclaration(node: ts.Node): boolean {
  if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) return true;
  if (ts.isIndexSignatureDeclaration(node)) return true;
  if (hasModifier(node, ts.SyntaxKind.DeclareKeyword)) return true;
  if (ts.isClassElement(node) && hasModifier(node, ts.SyntaxKind.AbstractKeyword)) return true;
  if (ts.isModuleDeclaration(node)) {
    const { body } = node;
    if (!body) return true;
    return ts.isModuleBlock(body)
      ? body.statements.every(isTypeDeclaration)
      : isTypeDeclaration(body);
  }
  return isOverload(node);
}

export function isOverload(node: ts.Node): boolean {
  return (
    (ts.isFunctionDeclaration(node) ||
      ts.isMethodDeclaration(node) ||
      ts.isConstructorDeclaration(node)) &&
    !node.body
  );
}

interface Uses {
  /** The identifiers that read a top-level name as a value, by that name. */
  values: Map<string, ts.Identifier[]>;
  hasJsx: boolean;
}

const usesByFile = new WeakMap<ts.SourceFile, Uses>();

export function findUses(syntax: ts.SourceFile): Uses {
  const known = usesByFile.get(syntax);
  if (known) return known;
  const uses: Uses = { values: new Map(), hasJsx: false };

  function visit(node: ts.Node) {
    if (ts.isImportDeclaration(node) || isTypeDeclaration(node) || ts.isPartOfTypeNode(node))
      return;
    if (ts.isExportDeclaration(node) && (node.isTypeOnly || node.moduleSpecifier)) return;
    if (ts.isJsxOpeningLikeElement(node) || ts.isJsxFragment(node)) uses.hasJsx = true;
    if (ts.isIdentifier(node) && isRead(node) && !isShadowed(node)) {
      const reads = uses.values.get(node.text) ?? [];
      reads.push(node);
      uses.values.set(node.text, reads);
    }
    node.forEachChild(visit);
  }
  visit(syntax);
  usesByFile.set(syntax, uses);
  return uses;
}

/** As opposed to naming a declaration, a property, an attribute or an HTML tag. */
export function isRead(node: ts.Identifier): boolean {
  const parent: ts.Node & { name?: ts.Node; propertyName?: ts.Node } = node.parent;
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  if (ts.isJsxOpeningLikeElement(parent) || ts.isJsxClosingElement(parent))
    return !/^[a-z]/.test(node.text);
  if (ts.isExportSpecifier(parent)) {
    return !parent.isTypeOnly && node === (parent.propertyName ?? parent.name);
  }
  return parent.name !== node && parent.propertyName !== node;
}

/** Whether a function or a block around an identifier declares its name. */
export function isShadowed(node: ts.Identifier): boolean {
  const binds = (name: ts.Node | undefined): boolean => {
    if (!name) return false;
    if (ts.isIdentifier(name)) return name.text === node.text;
    return (
      (ts.isObjectBindingPattern(name) || ts.isArrayBindingPattern(name)) &&
      name.elements.some((element) => ts.isBindingElement(element) && binds(element.name))
    );
  };
  const declares = (statement: ts.Statement) =>
    ts.isVariableStatement(statement)
      ? statement.declarationList.declarations.some(({ name }) => binds(name))
      : (ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement)) &&
        binds(statement.name);

  return !!ts.findAncestor(node, (scope) => {
    if (ts.isFunctionLike(scope)) return scope.parameters.some(({ name }) => binds(name));
    if (ts.isCatchClause(scope)) return binds(scope.variableDeclaration?.name);
    if (ts.isBlock(scope)) return scope.statements.some(declares);
    const head = ts.isIterationStatement(scope, false) && (scope as ts.ForStatement).initializer;
    return (
      !!head &&
      ts.isVariableDeclarationList(head) &&
      head.declarations.some(({ name }) => binds(name))
    );
  });
}
