import { isBuiltin } from 'node:module';
import ts from 'typescript';
import type { ApiWarning } from '../model.js';
import { isBuiltIn, packageOf } from './packages.js';
import type { ApiProgram } from './program.js';

/** What a bundler loads, and no type comes from. */
const ASSET = /\.(s?[ac]ss|less|styl|svg|png|jpe?g|gif|webp|avif|woff2?|mdx?|html|txt)$|\?\w+$/;
export const LOSS = 'What its types declare is missing from the API reference, or reads as "any".';

function listSpecifiers(file: ts.SourceFile): ts.StringLiteralLike[] {
  const found: ts.Node[] = [];
  function visit(node: ts.Node): void {
    if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) {
      found.push(node.argument.literal);
    }
    node.forEachChild(visit);
  }
  for (const node of file.statements) {
    const isImport = ts.isImportDeclaration(node) && node.importClause;
    if ((isImport || ts.isExportDeclaration(node)) && node.moduleSpecifier) {
      found.push(node.moduleSpecifier);
    }
  }
  if (file.text.includes('import(')) visit(file);
  return found.filter(ts.isStringLiteralLike);
}

function listNames({ parent }: ts.Node): readonly (ts.ImportSpecifier | ts.ExportSpecifier)[] {
  const list = ts.isImportDeclaration(parent)
    ? parent.importClause?.namedBindings
    : (parent as ts.ExportDeclaration).exportClause;
  return list && 'elements' in list ? list.elements : [];
}

function suggest(specifier: string, isUntyped: boolean): string {
  if (isUntyped) return 'Install its types, which are usually in a package under "@types".';
  if (specifier.startsWith('.')) return 'Correct the path, or generate the file first.';
  if (isBuiltin(specifier))
    return 'Install "@types/node", and add "node" to the entry\'s "include".';
  return /^(#|[~@$]\/)/.test(specifier)
    ? 'Map it in "paths" of the nearest tsconfig.json, or in "imports" of package.json.'
    : 'Install the package, build it if it is in the workspace, or map it in "paths" of tsconfig.json.';
}

/** Each import that leads nowhere, once for a package and once for the source. */
export function findUnresolved(
  { files, checker, resolveImport }: ApiProgram,
  shown: Set<ts.Node>,
): ApiWarning[] {
  const shownFiles = new Set([...shown].map((node) => node.getSourceFile()));
  const warnings = new Map<string, ApiWarning>();
  function warn(node: ts.Node, message: string, hint: string): void {
    const file = node.getSourceFile();
    const key = `${packageOf(node)} ${message}`;
    if (warnings.has(key)) return;
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const text = `${message} ${LOSS}`;
    warnings.set(key, { code: 'api-import', file: file.fileName, line, message: text, hint });
  }

  for (const node of files.filter((file) => !isBuiltIn(file)).flatMap(listSpecifiers)) {
    const { text } = node;
    const file = node.getSourceFile();
    const isForRunning =
      !file.isDeclarationFile &&
      ts.isImportDeclaration(node.parent) &&
      isBuiltin(text) &&
      !/\btype\b/.test(node.parent.getText());
    // An `import('…')` in a package affects only the declaration that it is in.
    const isUnseen =
      packageOf(node) &&
      ts.isLiteralTypeNode(node.parent) &&
      !ts.findAncestor(node, (each) => shown.has(each) && !ts.isSourceFile(each));
    if (ASSET.test(text) || isForRunning || isUnseen) continue;
    if (!checker.getSymbolAtLocation(node)) {
      const target = resolveImport(text, file.fileName);
      // A script with no exports is found, and has no symbol.
      if (target && !/js/.test(target.extension)) continue;
      // A package is free to use an untyped one where it shows nothing of it.
      if (target && packageOf(node) && !shownFiles.has(file)) continue;
      const message = `The import "${text}" ${target ? 'has no types' : 'cannot be resolved'}.`;
      warn(node, message, suggest(text, target !== undefined));
    } else if (packageOf(node) === undefined) {
      for (const element of listNames(node)) {
        const symbol = checker.getSymbolAtLocation(element.name);
        if (!symbol || !(symbol.flags & ts.SymbolFlags.Alias)) continue;
        // A name that is exported, from an import that leads nowhere, is reported there.
        if (checker.getImmediateAliasedSymbol(symbol)) continue;
        const name = (element.propertyName ?? element.name).text;
        warn(
          element,
          `"${text}" does not export "${name}".`,
          'Correct the name, or update the package.',
        );
      }
    }
  }
  return [...warnings.values()];
}
