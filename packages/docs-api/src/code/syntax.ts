import ts from 'typescript';

/** The expression inside parentheses, casts and `(0, call)`. */
export function unwrap(node: ts.Node): ts.Node {
  const isWrapped =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isNonNullExpression(node);
  if (isWrapped) return unwrap(node.expression);
  const isSequence =
    ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.CommaToken;
  return isSequence ? unwrap(node.right) : node;
}

/** The key of a property, an attribute or a destructured element, unless it is computed. */
export function getKey(node: ts.Node): string | undefined {
  const { propertyName, name = propertyName } = node as { propertyName?: ts.Node; name?: ts.Node };
  const key = propertyName ?? name;
  return key && (ts.isIdentifier(key) || ts.isStringLiteralLike(key)) ? key.text : undefined;
}

/** `memo` for `React.memo(…)`. */
export function getCalleeName({ expression }: ts.CallExpression): string {
  const callee = unwrap(expression);
  if (ts.isIdentifier(callee)) return callee.text;
  return ts.isPropertyAccessExpression(callee) ? callee.name.text : '';
}

/** The objects that `Object.assign`, or a compiler's stand-in for a spread, puts together. */
export function listAssigned(node: ts.Node): readonly ts.Expression[] | undefined {
  const isMerge =
    ts.isCallExpression(node) && /^_*(assign|extends|objectSpread\d?)$/.test(getCalleeName(node));
  return isMerge ? node.arguments : undefined;
}

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;
}

/** Whether an identifier reads a variable, and does not name a property or a declaration. */
export function isReference(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const { name, propertyName } = node.parent as { name?: ts.Node; propertyName?: ts.Node };
  return ts.isShorthandPropertyAssignment(node.parent) || (name !== node && propertyName !== node);
}

/** Every node inside that passes a test, in the order of the text. Types are left out. */
export function findAll<T extends ts.Node>(root: ts.Node, test: (node: ts.Node) => node is T): T[] {
  const found: T[] = [];
  function visit(node: ts.Node): void {
    if (test(node)) found.push(node);
    if (!ts.isTypeNode(node)) node.forEachChild(visit);
  }
  visit(root);
  return found;
}
