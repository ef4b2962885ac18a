import { basename, dirname } from 'node:path';
import ts from 'typescript';
import type { ExportKind } from '../model.js';
import { isFromReact } from './packages.js';
import { listVariants } from './variants.js';

export interface Export {
  /** With its owner, for a part of a compound component: `Tabs.Root`. */
  name: string;
  symbol: ts.Symbol;
  isDefault: boolean;
}

export function resolveAlias(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** A module's exports by name. The default one goes by the name that its author gave it. */
export function listExports(file: ts.SourceFile, checker: ts.TypeChecker): Map<string, Export> {
  const module = checker.getSymbolAtLocation(file);
  const exports = new Map<string, Export>();
  for (const exported of module ? checker.getExportsOfModule(module) : []) {
    const symbol = resolveAlias(exported, checker);
    const isDefault = exported.name === 'default';
    const name = isDefault ? nameDefault(symbol, file) : exported.name;
    if (!isDefault || !exports.has(name)) exports.set(name, { name, symbol, isDefault });
  }
  return exports;
}

function nameDefault(symbol: ts.Symbol, file: ts.SourceFile): string {
  const [declaration] = symbol.declarations ?? [];
  let node: ts.Node | undefined = declaration;
  if (node && ts.isExportAssignment(node)) node = node.expression;
  // Through `memo(forwardRef(function Button() {}))`.
  while (node && ts.isCallExpression(node)) node = node.arguments[0];
  const name =
    node && (ts.isIdentifier(node) ? node : ts.getNameOfDeclaration(node as ts.Expression));
  if (name && /^[a-z]/i.test(name.getText())) return name.getText();
  const stem = basename(file.fileName).replace(/\..*/, '');
  const words = stem === 'index' ? basename(dirname(file.fileName)) : stem;
  return words.replace(/(?:^(?!use[-A-Z])|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** The members of a namespace, of an object of components, or of a component with static ones. */
export function listParts(owner: Export, checker: ts.TypeChecker): Export[] {
  if (!(owner.symbol.flags & ts.SymbolFlags.Value) || !/^[A-Z]/.test(owner.name)) return [];
  return checker
    .getPropertiesOfType(checker.getTypeOfSymbol(owner.symbol))
    .filter(({ name, declarations }) => /^[A-Z]/.test(name) && !isFromReact(declarations?.[0]))
    .map((part) => ({
      ...owner,
      name: `${owner.name}.${part.name}`,
      symbol: resolveAlias(part, checker),
    }));
}

/** The ways to call a value, whichever member of a union it is. */
export function listSignatures(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Signature[] {
  if (!(symbol.flags & ts.SymbolFlags.Value)) return [];
  const type = checker.getTypeOfSymbol(symbol);
  return (type.isUnion() ? type.types : [type]).flatMap((member) => [
    ...member.getCallSignatures(),
    ...member.getConstructSignatures().filter((each) => each.getReturnType().getProperty('render')),
  ]);
}

export function getKind({ name, symbol }: Export, checker: ts.TypeChecker): ExportKind | undefined {
  const own = name.slice(name.lastIndexOf('.') + 1).replace(/^unstable_/i, '');
  // A context can be rendered, and is no component of the library's.
  const isContext = () =>
    isFromReact(checker.getTypeOfSymbol(symbol).getProperty('Consumer')?.valueDeclaration);
  if (listSignatures(symbol, checker).length > 0 && !isContext()) {
    if (/^use[A-Z\d]/.test(own)) return 'hook';
    if (/^[A-Z](?![A-Z\d]*_)/.test(own)) return 'component';
  }
  const isType = symbol.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias);
  return isType ? 'interface' : undefined;
}

/** Whether a type has properties to make a table of. React's own are never listed. */
export function hasProperties(symbol: ts.Symbol, checker: ts.TypeChecker): boolean {
  const variants = listVariants(checker.getDeclaredTypeOfSymbol(symbol), checker);
  return variants.some((variant) =>
    [...variant.values()].some(({ declarations }) => !declarations?.every(isFromReact)),
  );
}
