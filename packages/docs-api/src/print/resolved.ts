import ts from 'typescript';
import { isReference, isSimple, listMembers } from '../program/bindings.js';
import { quote } from '../quote.js';
import { printName, printTypeOf } from './names.js';
import { printObject, printSignature } from './objects.js';
import {
  arrayOf,
  atom,
  concat,
  ELLIPSIS,
  intersection,
  join,
  prefixed,
  toParts,
  union,
  withoutUndefined,
  type Printed,
} from './printed.js';
import { deeper, MAX_DEPTH, type Scope } from './scope.js';

/** A type as the checker has it, by its name if it has one. */
export function printResolved(type: ts.Type, scope: Scope): Printed {
  const { checker } = scope;
  if (scope.depth > MAX_DEPTH) return atom(ELLIPSIS);
  const isList = checker.isArrayType(type) || checker.isTupleType(type);
  const isNominal =
    type.flags & ts.TypeFlags.Object &&
    type.symbol?.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface);
  const symbol = type.aliasSymbol ?? (isNominal && !isList ? type.symbol : undefined);
  if (type.flags & ts.TypeFlags.EnumLike) return printEnum(type, scope);
  if (!symbol) return printStructure(type, scope);

  const own = isReference(type)
    ? checker.getTypeArguments(type).slice(0, type.target.typeParameters?.length ?? 0)
    : [];
  const args = (type.aliasSymbol ? (type.aliasTypeArguments ?? []) : own).map((argument) => ({
    types: [argument],
    print: (inner: Scope) => printResolved(argument, deeper(inner)),
  }));
  const name = ts.getNameOfDeclaration(symbol.declarations?.[0])?.getText() ?? symbol.name;
  return printName({ name, symbol, args, actual: [type] }, scope);
}

/** What a type is made of, whether or not it has a name. */
export function printStructure(type: ts.Type, scope: Scope): Printed {
  const { checker } = scope;
  const print = (inner: ts.Type): Printed => printResolved(inner, deeper(scope));
  if (type.isUnion()) {
    // The union as it was put together, which still has `Size` where `types` has its members.
    const { origin } = type as { origin?: ts.Type };
    const members = origin?.isUnion() ? origin.types : type.types;
    // The checker has numbers in the order in which it met them.
    const valueOf = (member: ts.Type) =>
      member.isNumberLiteral() ? member.value : -Number.MAX_VALUE;
    const isNumbers = listMembers(type).every((member) => member.isNumberLiteral());
    const sorted = isNumbers ? members.toSorted((a, b) => valueOf(a) - valueOf(b)) : members;
    return union(sorted.flatMap((member) => printResolved(member, scope)));
  }
  if (type.isIntersection()) return intersection(type.types.map(print));
  if (type.flags & ts.TypeFlags.EnumLike) return printEnum(type, scope);
  if (type.isStringLiteral()) return atom(quote(type.value));
  if (type.flags & ts.TypeFlags.TypeParameter) return printParameter(type, scope);
  if (type.flags & ts.TypeFlags.InstantiableNonPrimitive || type.flags & ts.TypeFlags.Index) {
    const constraint = checker.getBaseConstraintOfType(type);
    if (constraint && constraint !== type) return print(constraint);
  }
  if (isReference(type) && (checker.isArrayType(type) || checker.isTupleType(type))) {
    const items = checker.getTypeArguments(type).map(print);
    if (checker.isTupleType(type)) return printTuple(items, type.target as ts.TupleType);
    const array = arrayOf(items[0] ?? []);
    return type.symbol.name === 'ReadonlyArray' ? prefixed('readonly', array) : array;
  }
  if (!(type.flags & ts.TypeFlags.Object)) return atom(checker.typeToString(type));
  // A class itself, or all of a module or an enum.
  const { Class, Enum, ValueModule } = ts.SymbolFlags;
  const { symbol } = type;
  if (
    symbol?.flags & (Class | Enum | ValueModule) &&
    /^[\w$]+$/.test(symbol.name) &&
    checker.getTypeOfSymbol(symbol) === type &&
    type.getCallSignatures().length === 0
  ) {
    return printTypeOf(symbol.name, symbol, [type]);
  }
  const signatures = [
    ...type.getCallSignatures().map((each) => printSignature(each, scope)),
    ...type.getConstructSignatures().map((each) => printSignature(each, scope, 'new ')),
  ];
  return signatures.length > 0 ? intersection(signatures) : printObject(type, scope);
}

function printTuple(items: Printed[], { elementFlags, readonly }: ts.TupleType): Printed {
  const parts = elementFlags.map((flags, index) => {
    const item = items[index] ?? [];
    if (flags & ts.ElementFlags.Variable)
      return concat('...', toParts(flags & ts.ElementFlags.Rest ? arrayOf(item) : item));
    if (!(flags & ts.ElementFlags.Optional)) return toParts(item);
    const defined = withoutUndefined(item);
    const isLoose = defined.length > 1 || defined[0]?.loose;
    return isLoose ? concat('(', toParts(defined), ')?') : concat(toParts(defined), '?');
  });
  const tuple = atom('[', join(parts, ', '), ']');
  return readonly ? prefixed('readonly', tuple) : tuple;
}

function printEnum(type: ts.Type, { checker }: Scope): Printed {
  const text = checker.typeToString(type);
  return atom([{ text, mention: { symbol: type.symbol, actual: [type], label: text } }]);
}

/** One that only picks among a few values reads as those. One that stands for the reader's data keeps its name. */
function printParameter(type: ts.TypeParameter, scope: Scope): Printed {
  if (scope.declared?.includes(type)) return atom(type.symbol.name);
  const constraint = type.symbol.declarations?.find(ts.isTypeParameterDeclaration)?.constraint;
  const resolved = constraint && scope.checker.getTypeFromTypeNode(constraint);
  const isChoice = resolved && (resolved.isUnion() || listMembers(resolved).every(isSimple));
  return isChoice ? scope.print.written(constraint, deeper(scope)) : atom(type.symbol.name);
}
