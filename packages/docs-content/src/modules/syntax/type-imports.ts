import ts from 'typescript';
import { findUses, isTypeDeclaration } from './value-uses.js';

export type Declaration = ts.ImportDeclaration | ts.ExportDeclaration;

export function bindingsOf(node: Declaration): (ts.Node & { name?: ts.ModuleExportName })[] {
  if (ts.isExportDeclaration(node)) {
    const clause = node.exportClause;
    return clause && ts.isNamedExports(clause) ? [...clause.elements] : [];
  }
  const clause = node.importClause;
  const named = clause?.namedBindings;
  return [
    ...(clause?.name ? [clause] : []),
    ...(named ? (ts.isNamedImports(named) ? named.elements : [named]) : []),
  ];
}

/**
 * Read from the tree that we have. To see which imports `oxc-transform` keeps takes about twice as
 * long, and it gives no code at all for a file with an error that only a type checker would report.
 */
export function isType(binding: ts.Node & { name?: ts.ModuleExportName }): boolean {
  const syntax = binding.getSourceFile();
  if (ts.isExportSpecifier(binding)) {
    const local = binding.parent.parent.moduleSpecifier
      ? undefined
      : (binding.propertyName ?? binding.name);
    return binding.isTypeOnly || (local !== undefined && namesOnlyType(local.text, syntax));
  }
  if (ts.isImportSpecifier(binding) && binding.isTypeOnly) return true;
  const name = binding.name?.text ?? '';
  const { values, hasJsx } = findUses(syntax);
  // Like TypeScript, we take an import that no value uses for a type. JSX counts as using React.
  return !values.has(name) && !(name === 'React' && hasJsx);
}

/** Whether every top-level declaration of the name is a type's. */
export function namesOnlyType(name: string, syntax: ts.SourceFile): boolean {
  const verdicts = syntax.statements.flatMap((statement): boolean[] => {
    if (ts.isImportDeclaration(statement)) {
      return bindingsOf(statement)
        .filter((binding) => binding.name?.text === name)
        .map((binding) => ts.isTypeOnlyImportDeclaration(binding));
    }
    if (ts.isVariableStatement(statement)) {
      const names = statement.declarationList.declarations.map((each) => each.name.getText());
      return names.some((each) => each.split(/[^\p{ID_Continue}$]+/u).includes(name))
        ? [false]
        : [];
    }
    const declared = (statement as ts.DeclarationStatement).name;
    return declared?.text === name ? [isTypeDeclaration(statement)] : [];
  });
  return verdicts.length > 0 && verdicts.every(Boolean);
}

/** Whether an import or an export of a TypeScript file is gone at run time. */
export function isTypeOnlyImport(node: Declaration): boolean {
  if (ts.isExportDeclaration(node) ? node.isTypeOnly : node.importClause?.isTypeOnly) return true;
  const bindings = bindingsOf(node);
  return bindings.length > 0 && bindings.every(isType);
}
