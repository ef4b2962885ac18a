import ts from 'typescript';

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && !!ts.getModifiers(node)?.some((each) => each.kind === kind);
}

/** What a script exports by default: a declaration, an expression, or the name in `export { … }`. */
export function findDefaultExport(syntax: ts.SourceFile): ts.Node | undefined {
  for (const statement of syntax.statements) {
    if (ts.isExportAssignment(statement) && !statement.isExportEquals) return statement.expression;
    if (
      (ts.isClassDeclaration(statement) ||
        (ts.isFunctionDeclaration(statement) && statement.body)) &&
      hasModifier(statement, ts.SyntaxKind.DefaultKeyword)
    ) {
      return statement;
    }
    if (ts.isExportDeclaration(statement) && !statement.isTypeOnly) {
      const clause = statement.exportClause;
      const element =
        clause && ts.isNamedExports(clause)
          ? clause.elements.find((each) => each.name.text === 'default' && !each.isTypeOnly)
          : undefined;
      if (element) return statement.moduleSpecifier ? statement : element.propertyName;
    }
  }
  return undefined;
}
