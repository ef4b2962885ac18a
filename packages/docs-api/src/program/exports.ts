import { basename, dirname } from 'node:path';
import ts from 'typescript';
import { isCallable, isComponentName, isLiteralSet } from './kinds.js';
import { isPlatform } from './packages.js';
import { isNamespace, isValue, resolveAlias } from './symbols.js';

export interface Export {
  /** With its owner, for a part of a compound component: `Tabs.Root`. */
  name: string;
  symbol: ts.Symbol;
  /** The symbol before imports are followed, which may have a comment of its own. */
  exported: ts.Symbol;
  /** The properties that lead to it from its module: `['default', 'Root']`. */
  access: string[];
  /** Whether it is absent at run time. `export type` makes that so of a value too. */
  isType: boolean;
  owner?: Export;
}

function listMembers(module: ts.Symbol, checker: ts.TypeChecker, owner?: Export): Export[] {
  const values = isValue(module) ? checker.getTypeOfSymbol(module) : undefined;
  // The type of a module with `export =` is not the list of its exports.
  const isAssigned = module.exports?.has(ts.InternalSymbolName.ExportEquals);
  return checker.getExportsOfModule(module).flatMap((exported) => {
    const symbol = resolveAlias(exported, checker);
    if (checker.isUnknownSymbol(symbol)) return [];
    const isAbsent = !values || !checker.getPropertyOfType(values, exported.name);
    return {
      name: owner ? `${owner.name}.${exported.name}` : exported.name,
      symbol,
      exported,
      access: [...(owner?.access ?? []), exported.name],
      isType: owner?.isType || !isValue(symbol) || (isAbsent && !isAssigned),
      owner,
    };
  });
}

/** A module's exports by name. The default one goes by the name that its author gave it. */
export function listExports(file: ts.SourceFile, checker: ts.TypeChecker): Map<string, Export> {
  const module = checker.getSymbolAtLocation(file);
  const exports = new Map<string, Export>();
  for (const each of module ? listImportable(module, checker) : []) {
    const isDefault = each.name === 'default';
    const name = isDefault ? nameDefault(each.symbol, file) : each.name;
    if (!isDefault || !exports.has(name)) exports.set(name, { ...each, name });
  }
  return exports;
}

/** Of `export = Button`, a default import gives the function or the class, with its members. */
export function listImportable(module: ts.Symbol, checker: ts.TypeChecker): Export[] {
  const members = listMembers(module, checker);
  const exported = module.exports?.get(ts.InternalSymbolName.ExportEquals);
  const symbol = exported && resolveAlias(exported, checker);
  const { Function, Class } = ts.SymbolFlags;
  if (!exported || !symbol || !(symbol.flags & (Function | Class) || isCallable(symbol, checker)))
    return members;
  return [
    ...members.filter(({ name, isType }) => isType || /^(use)?[A-Z]/.test(name)),
    { name: 'default', symbol, exported, access: ['default'], isType: false },
  ];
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

/** The properties of a value that start with a capital, whatever they hold. */
export function listCapitalized(owner: Export, checker: ts.TypeChecker): Export[] {
  if (!isValue(owner.symbol) || !isComponentName(owner.name)) return [];
  return checker
    .getPropertiesOfType(checker.getTypeOfSymbol(owner.symbol))
    .filter(({ name }) => /^[A-Z]/.test(name))
    .map((part) => ({
      name: `${owner.name}.${part.name}`,
      symbol: resolveAlias(part, checker),
      exported: part,
      access: [...owner.access, part.name],
      isType: owner.isType,
      owner,
    }));
}

/** `Form.Item.Provider`. It also ends a namespace that holds itself. */
const MAX_DEPTH = 3;

/** What is reached through an export: all of a namespace, or a value's components and types. */
export function listParts(owner: Export, checker: ts.TypeChecker): Export[] {
  const { symbol, access } = owner;
  if (access.length >= MAX_DEPTH || symbol.flags & ts.SymbolFlags.Enum) return [];
  const members = symbol.flags & ts.SymbolFlags.Module ? listMembers(symbol, checker, owner) : [];
  if (isNamespace(symbol)) return isLiteralSet(symbol, checker) ? [] : members;
  const components = listCapitalized(owner, checker).filter(
    (part) =>
      isComponentName(part.name) && !isPlatform(part.symbol) && isCallable(part.symbol, checker),
  );
  return [...components, ...members.filter((member) => !isValue(member.symbol))];
}
