import ts from 'typescript';
import { hasModifier } from './default-export.js';
import { listDeclared } from './top-level.js';
import { isTypeDeclaration } from './value-uses.js';

const IDENTIFIER = /^(?!default$)[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;

interface Exports {
  names: string[];
  /** Each `export *`, whose names the script alone cannot tell. */
  stars: ts.Statement[];
}

/** The names that can be imported from a script. Unlike `listNamedExports`, it follows none of them. */
export function listExports({ statements }: ts.SourceFile, withTypes = false): Exports {
  const stars: ts.Statement[] = [];
  const names = statements.flatMap((statement) => {
    if (!ts.isExportDeclaration(statement)) {
      const isNamed =
        hasModifier(statement, ts.SyntaxKind.ExportKeyword) &&
        !hasModifier(statement, ts.SyntaxKind.DefaultKeyword);
      return isNamed && (withTypes || !isTypeDeclaration(statement)) ? listDeclared(statement) : [];
    }
    const { exportClause: clause, isTypeOnly } = statement;
    if (isTypeOnly && !withTypes) return [];
    if (!clause) {
      stars.push(statement);
      return [];
    }
    return ts.isNamespaceExport(clause)
      ? [clause.name.text]
      : clause.elements.flatMap((each) => (each.isTypeOnly && !withTypes ? [] : each.name.text));
  });
  return { names: [...new Set(names)].filter((name) => IDENTIFIER.test(name)), stars };
}
