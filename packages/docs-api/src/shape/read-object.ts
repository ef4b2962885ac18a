import ts from 'typescript';
import { isFromReact } from '../program/packages.js';
import { isOpen, readOpenPart } from './read-generic.js';
import { readMember, readSignature } from './read-member.js';
import { readOptional } from './read-union.js';
import type { Reader } from './reader.js';
import { present, UNREAD, type ObjectShape, type Shape, type ShapeMember } from '../shape-model.js';

/** With fewer properties than this from one of a peer's types, an object lists them as its own. */
const MIN_INHERITED = 8;
/** With more than this, as in the list of CSS properties, only their names are read. */
const MAX_TYPED = 300;

export function readObject(
  type: ts.Type,
  reader: Reader,
  isWanted: (property: ts.Symbol) => boolean = () => true,
): Shape {
  const { checker, child } = reader;
  const symbol = type.getSymbol();
  const isClass = symbol && symbol.flags & ts.SymbolFlags.Class;
  const isNamed = isClass || (symbol && symbol.flags & ts.SymbolFlags.Interface);
  const name = type.aliasSymbol?.name ?? (isNamed ? symbol.name : undefined);
  const properties = checker
    .getPropertiesOfType(type)
    .filter((each) => isPublic(each) && isWanted(each) && !isKey(each));
  const [calls, constructs] = [type.getCallSignatures(), type.getConstructSignatures()];
  const [call] = calls;
  if (call && calls.length + constructs.length + properties.length === 1) {
    return { ...readSignature(call, reader), ...present({ name }) };
  }

  const { own, inherits } = splitInherited(properties, reader);
  const readAll = (signatures: readonly ts.Signature[]) =>
    signatures
      .filter(({ declaration }) => !isPrivate(declaration))
      .map((signature) => reader.part(signature, (inner) => readSignature(signature, inner)));
  return {
    kind: 'object',
    ...present({ name }),
    members: own
      .map((each) => readMember(each, checker.getTypeOfSymbol(each), reader))
      .sort(byName),
    ...present({
      inherits,
      indexes: checker
        .getIndexInfosOfType(type)
        .map((info) => ({ key: child(info.keyType), value: child(info.type) })),
      calls: readAll(calls),
      constructs: readAll(constructs),
      open:
        type.isIntersection() &&
        type.types
          .filter((each) => isOpen(each, checker))
          .map((each) => readOpenPart(each, properties, reader)),
      isInstance: Boolean(isClass) && constructs.length === 0,
    }),
  };
}

export function byName(a: { name: string }, b: { name: string }): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

/** Every component takes a `key`, whether or not its props say so. */
function isKey({ name, declarations }: ts.Symbol): boolean {
  return name === 'key' && isFromReact(declarations?.[0]);
}

function isPrivate(node: ts.Declaration | undefined): boolean {
  const modifiers = node ? ts.getCombinedModifierFlags(node) : 0;
  return Boolean(modifiers & ts.ModifierFlags.NonPublicAccessibilityModifier);
}

function isPublic({ name, flags, valueDeclaration }: ts.Symbol): boolean {
  const isNameless = /^(__@|#)/.test(name) || flags & ts.SymbolFlags.Prototype;
  return !isNameless && !isPrivate(valueDeclaration);
}

/** A component's 280 HTML attributes become a few references, and are read once for all components. */
function splitInherited(
  properties: ts.Symbol[],
  reader: Reader,
): { own: ts.Symbol[]; inherits: NonNullable<ObjectShape['inherits']> } {
  const { checker, findExternal } = reader;
  const groups = new Map<ts.Symbol, ts.Symbol[]>();
  for (const property of properties) {
    const [node] = property.declarations ?? [];
    if (!node || !property.declarations?.every(findExternal)) continue;
    const isOptional = Boolean(property.flags & ts.SymbolFlags.Optional);
    const isAsDeclared = isOptional === Boolean((node as ts.PropertySignature).questionToken);
    const owner =
      isAsDeclared && ts.isInterfaceDeclaration(node.parent)
        ? checker.getSymbolAtLocation(node.parent.name)
        : undefined;
    if (owner && !groups.has(owner)) groups.set(owner, []);
    if (owner) groups.get(owner)?.push(property);
  }
  const long = [...groups].filter(([, group]) => group.length >= MIN_INHERITED);
  const inherited = new Set(long.flatMap(([, group]) => group));
  const inherits = long
    .sort(([a], [b]) => byName(a, b))
    .map(([owner, group]) => {
      const taken = new Set(group.map(({ name }) => name));
      const omit = listDeclared(owner).flatMap(({ name }) => (taken.has(name) ? [] : name));
      const from = reader.part(owner.members ?? owner, (inner) => readDeclared(owner, inner));
      return { from, ...present({ omit }) };
    });
  return { own: properties.filter((each) => !inherited.has(each)), inherits };
}

const declared = new WeakMap<ts.Symbol, ts.Symbol[]>();

function listDeclared(owner: ts.Symbol): ts.Symbol[] {
  const list =
    declared.get(owner) ??
    [...(owner.members?.values() ?? [])]
      .filter((each) => each.flags & ts.SymbolFlags.ClassMember && isPublic(each))
      .sort(byName);
  declared.set(owner, list);
  return list;
}

function readDeclared(owner: ts.Symbol, reader: Reader): Shape {
  const symbols = listDeclared(owner);
  const members = symbols.map((symbol): ShapeMember => {
    const optional = Boolean(symbol.flags & ts.SymbolFlags.Optional);
    const isRead = optional && symbols.length <= MAX_TYPED;
    const type = isRead ? readOptional(reader.checker.getTypeOfSymbol(symbol), reader) : UNREAD;
    return { name: symbol.name, type, ...present({ optional }) };
  });
  return { kind: 'object', name: owner.name, members };
}
