import ts from 'typescript';
import { readComputed, readParameter } from './read-generic.js';
import { readExternal } from './read-external.js';
import { readObject } from './read-object.js';
import { readUnion } from './read-union.js';
import type { Reader } from './reader.js';
import { present, primitive, type Primitive, type Shape } from '../shape-model.js';

const { TypeFlags: Flags, ElementFlags } = ts;

const PRIMITIVES: [ts.TypeFlags, Primitive][] = [
  [Flags.String, 'string'],
  [Flags.Number, 'number'],
  [Flags.Boolean, 'boolean'],
  [Flags.BigIntLike, 'bigint'],
  [Flags.ESSymbolLike, 'symbol'],
  [Flags.NonPrimitive, 'object'],
  [Flags.Null, 'null'],
  [Flags.Undefined, 'undefined'],
  [Flags.Void, 'void'],
  [Flags.Unknown, 'unknown'],
  [Flags.Never, 'never'],
];

/** The top level of a type. */
export function readShape(type: ts.Type, reader: Reader): Shape {
  const { checker } = reader;
  if (type.flags & Flags.Any) {
    // A name that leads nowhere is an `any` of its own to the checker, with that name as its alias.
    if (type === checker.getAnyType()) return primitive('any');
    const args = type.aliasTypeArguments?.map(reader.child);
    return { kind: 'external', name: type.aliasSymbol?.name ?? 'any', ...present({ args }) };
  }
  const [, name] = PRIMITIVES.find(([flags]) => type.flags & flags) ?? [];
  if (name) return primitive(name);
  if (type.flags & Flags.BooleanLiteral) {
    return { kind: 'literal', value: checker.typeToString(type) === 'true' };
  }
  if (type.isStringLiteral() || type.isNumberLiteral()) {
    const member = type.flags & Flags.EnumLiteral ? type.symbol.name : undefined;
    return { kind: 'literal', value: type.value, ...present({ member }) };
  }
  // A member of an enum whose value is computed.
  if (type.flags & Flags.Enum) return primitive('number');
  if (checker.isArrayType(type) || checker.isTupleType(type)) {
    return readList(type as ts.TypeReference, reader);
  }
  if (type.flags & Flags.TypeParameter) return readParameter(type, reader);
  return readExternal(type, reader, readStructure) ?? readStructure(type, reader);
}

function readStructure(type: ts.Type, reader: Reader): Shape {
  if (type.isUnion()) return readUnion([type], reader);
  if (type.isIntersection() && type.types.some(({ flags }) => flags & SCALAR)) {
    // `string & {}` only keeps an editor's suggestions.
    const [first, ...others] = type.types.filter((each) => !isEmpty(each, reader.checker));
    if (first && others.length === 0) return readShape(first, reader);
    return { kind: 'intersection', of: type.types.map(reader.child) };
  }
  return readComputed(type, reader) ?? readObject(type, reader);
}

const SCALAR = Flags.StringLike | Flags.NumberLike | Flags.BooleanLike | Flags.ESSymbolLike;

function isEmpty(type: ts.Type, checker: ts.TypeChecker): boolean {
  return Boolean(type.flags & Flags.Object) && checker.getPropertiesOfType(type).length === 0;
}

function readList(type: ts.TypeReference, { checker, child }: Reader): Shape {
  const args = checker.getTypeArguments(type);
  if (checker.isArrayType(type)) {
    const item = child(args[0] ?? checker.getAnyType());
    return { kind: 'array', item, ...present({ readonly: type.symbol.name !== 'Array' }) };
  }
  const { elementFlags, readonly } = type.target as ts.TupleType;
  const items = elementFlags.map((flags, index) => ({
    name: String(index),
    type: child(args[index] ?? checker.getAnyType()),
    ...present({
      optional: Boolean(flags & ElementFlags.Optional),
      rest: Boolean(flags & ElementFlags.Variable),
    }),
  }));
  return { kind: 'tuple', items, ...present({ readonly }) };
}
