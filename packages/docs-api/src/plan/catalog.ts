import ts from 'typescript';
import { hasTag } from '../comments/find-comment.js';
import type { ExportKind } from '../model.js';
import type { LibraryContext, Module } from '../context.js';
import { listParts, type Export } from '../program/exports.js';
import { getKind } from '../program/kinds.js';
import { isValue, listOrigins } from '../program/symbols.js';

/** A public name. */
export interface Named extends Export {
  kind: ExportKind;
  /** The module that it is taken from, then the later ones that have the name. */
  modules: [Module, ...Module[]];
  /** What the name is in every module, and each symbol that those only rename. */
  symbols: ts.Symbol[];
  isHidden: boolean;
}

export type Reading = Pick<LibraryContext, 'checker' | 'findCode'>;

/** A module's exports with all their parts, by name. */
export function listAll({ exports }: Module, checker: ts.TypeChecker): Map<string, Export> {
  const expand = (owner: Export): Export[] => [owner, ...listParts(owner, checker).flatMap(expand)];
  const all = new Map<string, Export>();
  for (const each of [...exports.values()].flatMap(expand))
    if (!all.has(each.name)) all.set(each.name, each);
  return all;
}

export function isDeprecated({ symbol, exported }: Export): boolean {
  return hasTag(symbol, /^deprecated$/) || hasTag(exported, /^deprecated$/);
}

function isHidden(exported: Export, checker: ts.TypeChecker): boolean {
  const { symbol, owner } = exported;
  // One overload may be internal, and the function public.
  const isTagged = (each: ts.Symbol) =>
    each.declarations?.some(
      (node) => !ts.isModuleDeclaration(node) || each.declarations?.length === 1,
    ) &&
    (each.flags & ts.SymbolFlags.Function
      ? each.declarations
          .filter(ts.isFunctionDeclaration)
          .filter((node, _, all) => !node.body || all.length === 1)
          .every((node) => hasTag({ declarations: [node] }, TAGS))
      : hasTag(each, TAGS));
  const isPrivatePart =
    owner && hasTag(symbol, /^private$/) && symbol.flags & ts.SymbolFlags.Property;
  return Boolean(
    isTagged(symbol) ||
    isTagged(exported.exported) ||
    isPrivatePart ||
    (owner && isHidden(owner, checker)),
  );
}

const TAGS = /^(internal|ignore|hidden)$/;

/** Every name that some modules export. Each comes from the first that has it and does not deprecate it. */
export function listNames(modules: Module[], checker: ts.TypeChecker): Map<string, Named> {
  const tables = modules.map((module) => ({ module, all: listAll(module, checker) }));
  const names = new Set(tables.flatMap(({ all }) => [...all.keys()]));
  const entries = [...names].flatMap((name): [string, Named][] => {
    const having = tables.flatMap(({ module, all }) => {
      const exported = all.get(name);
      return exported ? { module, exported } : [];
    });
    // A package may export a deprecated stand-in that only points to another package.
    const current =
      having.length > 1 ? having.findIndex(({ exported }) => !isDeprecated(exported)) : 0;
    const [first, ...later] = having.slice(Math.max(current, 0));
    if (!first) return [];
    const { exported, module } = first;
    return [
      [
        name,
        {
          ...exported,
          kind: getKind(name, exported.symbol, checker),
          modules: [module, ...later.map((each) => each.module)],
          symbols: [
            ...new Set(
              [first, ...having].flatMap((each) => listOrigins(each.exported.symbol, checker)),
            ),
          ],
          isHidden: isHidden(exported, checker),
        },
      ],
    ];
  });
  return new Map(entries);
}

/** The names of one thing, the one to show first. */
export type Group = [Named, ...Named[]];

function rank(named: Named, origin: ts.Symbol, checker: ts.TypeChecker): number[] {
  const { name, symbol, owner, isType } = named;
  const own = name.slice(name.lastIndexOf('.') + 1);
  const isRepetitive = owner !== undefined && own.includes(owner.name.replace(/.*\./, ''));
  const isAsDeclared = name.replaceAll('.', '') === origin.name;
  const isRenamed = listOrigins(symbol, checker).length > 1 && !isValue(symbol);
  return [
    isValue(symbol) && isType,
    isDeprecated(named),
    /^unstable_/i.test(own),
    isRenamed,
    isRepetitive && isValue(symbol),
    !isAsDeclared,
    isAsDeclared && isValue(symbol) ? !owner : owner !== undefined,
  ].map(Number);
}

/** Gathers the names that are one thing: by their symbol, or by their code where the types have two. */
export function groupNames(names: Named[], { checker, findCode }: Reading): Group[] {
  const groups: { origin: ts.Symbol; code?: ts.Node; names: Group }[] = [];
  const index = new Map<ts.Symbol | ts.Node | undefined, typeof groups>();
  for (const named of names) {
    const { symbol, kind } = named;
    // Two constants with one value are still two, and so are `isTab` and `Tab`.
    const isData = kind === 'constant';
    const origin = isData ? symbol : (listOrigins(symbol, checker).at(-1) ?? symbol);
    const isCalled = ['component', 'hook', 'function'].includes(kind) && !named.isType;
    const last = isCalled ? findCode(named, named.modules[0]).at(-1) : undefined;
    const code =
      last && (ts.isFunctionLike(last) || ts.isCallExpression(last) || ts.isClassLike(last))
        ? last
        : undefined;
    const found = [...(index.get(origin) ?? []), ...((code && index.get(code)) ?? [])].find(
      (group) => {
        const [other] = group.names;
        if (other.symbol === symbol) return true;
        if (group.origin === origin) return !code || !group.code || group.code === code;
        return checker.getTypeOfSymbol(other.symbol) === checker.getTypeOfSymbol(symbol);
      },
    );
    if (found) found.names.push(named);
    const group = found ?? { origin, code, names: [named] };
    if (!found) groups.push(group);
    for (const key of code ? [origin, code] : [origin])
      index.set(key, [...(index.get(key) ?? []), group]);
  }
  return groups.map(({ origin, names: all }) => {
    const keys = new Map(
      all.map((each) => [each, all.length > 1 ? rank(each, origin, checker).join('') : '']),
    );
    return all.sort(
      (a, b) =>
        (keys.get(a) ?? '').localeCompare(keys.get(b) ?? '') || a.name.length - b.name.length,
    );
  });
}
