import ts from 'typescript';
import type { Reference } from '../types.js';
import { isTypeOnlyImport } from './type-imports.js';

/** How a script names a worker or an asset beside it. A stylesheet that is named so is not applied. */
const FILE_URL = /^new URL\(\s*(["'`])\.\.?\/[^"'`?#]*\.(?!css\1)\w+\1\s*,\s*import\.meta\.url\b/;

export function isTypeScript(path: string): boolean {
  return /\.[cm]?tsx?$/.test(path);
}

/** Every module or file that a script names with a plain string. */
export function findScriptReferences(syntax: ts.SourceFile): Reference[] {
  const references: Reference[] = [];
  function add(literal: ts.Node | undefined, use: Reference['use']) {
    if (!literal || !ts.isStringLiteralLike(literal)) return;
    references.push({
      specifier: literal.text,
      start: literal.getStart() + 1,
      end: literal.end - 1,
      use: syntax.isDeclarationFile ? 'type' : use,
    });
  }

  function visit(node: ts.Node) {
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
      const isType = isTypeScript(syntax.fileName) && isTypeOnlyImport(node);
      add(node.moduleSpecifier, isType ? 'type' : 'value');
    } else if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      add(node.arguments[0], 'value');
    } else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
      add(node.argument.literal, 'type');
    } else if (ts.isNewExpression(node) && FILE_URL.test(node.getText())) {
      add(node.arguments?.[0], 'url');
    }
    node.forEachChild(visit);
  }
  visit(syntax);
  return references;
}
