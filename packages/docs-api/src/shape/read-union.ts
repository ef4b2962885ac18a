import ts from 'typescript';
import type { Reader } from './reader.js';
import { present, primitive, type Shape } from '../shape-model.js';

const isUndefined = ({ flags }: ts.Type): boolean => Boolean(flags & ts.TypeFlags.Undefined);

/** The union as it was put together, which still has `ReactNode` where `types` has its members. */
function listWritten(type: ts.Type): ts.Type[] {
  if (!type.isUnion()) return [type];
  const { origin } = type as { origin?: ts.Type };
  return origin?.isUnion() ? origin.types : type.types;
}

/** What some types allow between them. The library's own unions are flattened, and a peer's stay whole. */
export function readUnion(types: ts.Type[], reader: Reader, isOptional = false): Shape {
  const { checker, child, findExternal } = reader;
  const flatten = (type: ts.Type): ts.Type[] =>
    type.isUnion() && !findExternal(type.aliasSymbol?.declarations?.[0])
      ? listWritten(type).flatMap(flatten)
      : [type];
  const written = types
    .flatMap((type) => (types.length === 1 ? listWritten(type) : type))
    .filter((type) => !(isOptional && isUndefined(type)));
  const members = [...new Set(written.flatMap(flatten))].filter(
    (type) => !(isOptional && isUndefined(type)) && !(type.flags & ts.TypeFlags.Never),
  );
  const booleans = members.filter(({ flags }) => flags & ts.TypeFlags.BooleanLiteral);
  const [first, ...others] =
    booleans.length > 1
      ? [checker.getBooleanType(), ...members.filter((type) => !booleans.includes(type))]
      : members;
  if (!first) return primitive('never');
  if (others.length === 0) return child(first);
  const named = [types, written].find((list) => list.length === 1 && list[0]?.aliasSymbol)?.[0];
  const name = named?.aliasSymbol?.name;
  return { kind: 'union', ...present({ name }), of: [first, ...others].map(child) };
}

/** The type of a property or a parameter that may be left out, without its `undefined`. */
export function readOptional(type: ts.Type, reader: Reader): Shape {
  const isWhole = !type.isUnion() || reader.findExternal(type.aliasSymbol?.declarations?.[0]);
  if (isWhole && !isUndefined(type)) return reader.child(type);
  return reader.part(type, (inner) => readUnion([type], inner, true));
}
