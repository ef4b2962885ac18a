import ts from 'typescript';
import type { Reference } from '../types.js';
import { isTypeOnlyImport } from './type-imports.js';

export function isTypeScript(path: string): boolean {
  return /\.[cm]?tsx?$/.test(path);
}

/** Every module that a script names with a plain string. */
export function findScriptReferences(syntax: ts.SourceFile): Reference[] {
  const references: Reference[] = [];
  function add(literal: ts.Node | undefined, typeOnly: boolean) {
    if (!literal || !ts.isStringLiteralLike(literal)) return;
    references.push({
      specifier: literal.text,
      start: literal.getStart() + 1,
      end: literal.end - 1,
      use: typeOnly || syntax.isDeclarationFile ? 'type' : 'value',
    });
  }

  function visit(node: ts.Node) {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
      add(node.moduleSpecifier, isTypeScript(syntax.fileName) && isTypeOnlyImport(node));
    } else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      add(node.arguments[0], false);
    } else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
      add(node.argument.literal, true);
    }
    node.forEachChild(visit);
  }
  visit(syntax);
  return references;
}
