import ts from 'typescript';
import type { LibraryContext, PlannedPage } from '../context.js';
import { isPlatform } from '../program/packages.js';
import { isType, isValue, resolveAlias } from '../program/symbols.js';
import { hasTag, HIDING_TAG } from './find-comment.js';

/** Code comes first, so that a link inside it is left alone. */
const LINK = /(`+)[^]*?\1|\[\[([\w.]+)\]\]|\{@link(?:code|plain)?\s+([^\s|}]+)[\s|]*([^}]*)\}/g;
const { Value, Type, Namespace, Alias } = ts.SymbolFlags;

export function toHref({ path, anchor }: PlannedPage, row?: string): string {
  const id = [anchor, row].filter(Boolean).join('-');
  return id ? `${path}#${id}` : path;
}

function findMember(
  owner: ts.Symbol,
  name: string,
  checker: ts.TypeChecker,
): ts.Symbol | undefined {
  const hasType = isType(owner) || owner.flags & ts.SymbolFlags.Class;
  const value = isValue(owner) ? checker.getTypeOfSymbol(owner) : undefined;
  const [props] = value?.getCallSignatures()[0]?.parameters ?? [];
  return (
    (hasType ? checker.getDeclaredTypeOfSymbol(owner).getProperty(name) : undefined) ??
    value?.getProperty(name) ??
    (owner.flags & ts.SymbolFlags.Module
      ? checker.tryGetMemberInModuleExports(name, owner)
      : undefined) ??
    (props && checker.getTypeOfSymbol(props).getProperty(name))
  );
}

/** What `Tabs.Root`, `Props#size` or `run()` names where a comment stands, or in the library. */
export function resolveTarget(
  target: string,
  context: LibraryContext,
  at?: ts.Node,
): ts.Symbol | undefined {
  const { checker } = context;
  const [first = '', ...members] = target.replace(/\(\)$/, '').split(/[.#]/);
  let symbol =
    (at && checker.resolveName(first, at, Value | Type | Namespace | Alias, true)) ??
    context.findPage(first)?.exports[0].symbol;
  for (const name of members) symbol &&= findMember(resolveAlias(symbol, checker), name, checker);
  return symbol ? resolveAlias(symbol, checker) : context.findPage(target)?.exports[0].symbol;
}

function findHref(target: string, context: LibraryContext, at?: ts.Node): string | undefined {
  const name = target.replace(/\(\)$/, '');
  const symbol = resolveTarget(name, context, at);
  const page = (symbol && context.findPage(name, symbol)) ?? context.findPage(name);
  if (page) return toHref(page);

  const [, ownerName, member] = /^(.+)[.#]([^.#]+)$/.exec(name) ?? [];
  if (!ownerName || !member) return undefined;
  const ownerSymbol = resolveTarget(ownerName, context, at);
  const owner = context.findPage(ownerName, ownerSymbol) ?? context.findPage(ownerName);
  if (!owner || !symbol || isPlatform(symbol) || hasTag(symbol, HIDING_TAG))
    return owner && toHref(owner);
  const value = owner.exports[0].symbol;
  const isStatic = isValue(value) && context.checker.getTypeOfSymbol(value).getProperty(member);
  const hasProps = ['component', 'interface', 'class'].includes(owner.kind);
  return toHref(owner, isStatic ? `member-${member}` : hasProps ? `prop-${member}` : undefined);
}

/** Turns `{@link Name}` and `[[Name]]` into Markdown. `at` is the declaration that has the comment. */
export function writeLinks(source: string, context: LibraryContext, at?: ts.Node): string {
  return source.replace(LINK, (all, code?: string, name?: string, target = '', label = '') => {
    if (code) return all;
    const to = name ?? (target as string);
    const isUrl = /^(https?:|\/)/.test(to);
    const text = (label as string).trim() || (isUrl ? to : `\`${to}\``);
    const url = isUrl ? to : findHref(to, context, at);
    return url ? `[${text}](<${url}>)` : text;
  });
}
