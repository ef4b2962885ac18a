import ts from 'typescript';

/** The defaults that a function gives as it takes its object apart, in its head or its body. */
export function readDestructured(parameter: ts.ParameterDeclaration): Map<string, string> {
  const { name, parent } = parameter;
  const body = 'body' in parent && parent.body && ts.isBlock(parent.body) ? parent.body : undefined;
  const inBody = (body?.statements.filter(ts.isVariableStatement) ?? [])
    .flatMap(({ declarationList }) => declarationList.declarations)
    .filter(({ initializer }) => initializer?.getText() === name.getText());
  return new Map(
    [name, ...inBody.map((declaration) => declaration.name)]
      .filter(ts.isObjectBindingPattern)
      .flatMap(({ elements }) => elements)
      .flatMap(({ propertyName, name: local, initializer }) => {
        const key = (propertyName ?? local).getText().replace(/^['"]|['"]$/g, '');
        return initializer ? [[key, initializer.getText()] as const] : [];
      }),
  );
}

/** The function behind a component, through `memo`, `forwardRef`, `Object.assign` and casts. */
export function findImplementation(
  node: ts.Node | undefined,
  checker: ts.TypeChecker,
  seen: Set<ts.Node> = new Set(),
): ts.SignatureDeclaration | undefined {
  if (!node || seen.has(node)) return undefined;
  seen.add(node);
  if (ts.isFunctionLike(node)) return node;
  return findImplementation(stepInto(node, checker), checker, seen);
}

function stepInto(node: ts.Node, checker: ts.TypeChecker): ts.Node | undefined {
  if (ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node)) return node.initializer;
  if (ts.isCallExpression(node)) return node.arguments[0];
  if (ts.isPropertyAccessExpression(node)) {
    // `Tabs.Root = Root` is declared by its left side.
    return ts.isBinaryExpression(node.parent) ? node.parent.right : node.name;
  }
  if (ts.isBinaryExpression(node)) return node.right;
  if (ts.isIdentifier(node) || ts.isShorthandPropertyAssignment(node)) {
    const symbol = ts.isIdentifier(node)
      ? checker.getSymbolAtLocation(node)
      : checker.getShorthandAssignmentValueSymbol(node);
    const isAlias = symbol && symbol.flags & ts.SymbolFlags.Alias;
    return (isAlias ? checker.getAliasedSymbol(symbol) : symbol)?.valueDeclaration;
  }
  return 'expression' in node ? (node.expression as ts.Node) : undefined;
}

/** A variant of `cva` or its kin is declared in `variants`, and has its default beside that. */
export function readVariantDefault({ name, declarations }: ts.Symbol): string | undefined {
  const variants = declarations?.find(ts.isPropertyAssignment)?.parent.parent;
  if (!variants || !ts.isPropertyAssignment(variants)) return undefined;
  return findValue(findValue(variants.parent, 'defaultVariants'), name)?.getText();
}

function findValue(object: ts.Node | undefined, key: string): ts.Expression | undefined {
  if (!object || !ts.isObjectLiteralExpression(object)) return undefined;
  return object.properties
    .filter(ts.isPropertyAssignment)
    .find(({ name }) => 'text' in name && name.text === key)?.initializer;
}
