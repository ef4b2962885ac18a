import ts from 'typescript';
import { packageOf } from '../program/packages.js';
import { readShape } from './read-shape.js';
import { readUnion } from './read-union.js';
import type { Reader } from './reader.js';
import { present, UNREAD, type Shape } from '../shape-model.js';
import { sortAsWritten } from './written-order.js';

const EXTERNAL = ['typescript', '@types/react'];
/** An object with more properties is `unread`, as is one inside another. */
const MAX_PROPERTIES = 12;
const MAX_DEPTH = 4;

function findExternal(node: ts.Node | undefined): string | undefined {
  const name = node && packageOf(node);
  return EXTERNAL.find((each) => each === name);
}

function createReader(checker: ts.TypeChecker, depth: number, isInside: boolean): Reader {
  function child(type: ts.Type): Shape {
    const isList = checker.isArrayType(type) || checker.isTupleType(type);
    const isRecord = type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) && !isList;
    const isScalar =
      type.isIntersection() && checker.isTypeAssignableTo(type, checker.getStringType());
    const symbol = type.aliasSymbol ?? type.getSymbol();
    const from = findExternal(symbol?.declarations?.[0]);
    const isCallback = type.getCallSignatures().length > 0;
    const isNominal = symbol && symbol.flags & ts.SymbolFlags.Interface && !isList;
    if (symbol && from && !isCallback && (isNominal || (type.isUnion() && from !== 'typescript'))) {
      return { kind: 'external', name: symbol.name, package: from };
    }
    const isObject = Boolean(isRecord) && !isScalar;
    const isLarge = () => !isCallback && type.getProperties().length > MAX_PROPERTIES;
    if (depth >= MAX_DEPTH || (isObject && (isInside || isLarge()))) return UNREAD;
    const reader = createReader(checker, depth + 1, isInside || isObject);
    const [signature] = type.getCallSignatures();
    if (!signature) return readShape(type, reader);
    const parameters = signature.parameters.map(({ name }) => ({ name, type: UNREAD }));
    return { kind: 'function', parameters, result: reader.child(signature.getReturnType()) };
  }
  const reader: Reader = { checker, findExternal, child, part: (_, read) => read(reader) };
  return reader;
}

/**
 * The top of a row's type, over each form of its object, and without `undefined`. It is small enough
 * for every row: a callback's parameters, and objects that are large or nested, are `unread`.
 */
export function toRowShape(symbols: ts.Symbol[], checker: ts.TypeChecker): Shape {
  const types = symbols.map((symbol) => checker.getTypeOfSymbol(symbol));
  const declarations = symbols.flatMap((symbol) => symbol.declarations ?? []);
  const reader = createReader(checker, 0, false);
  // A parameter that only picks among some values stands for those.
  const known = types.flatMap((type) => {
    const members = type.isUnion() ? type.types : [type];
    if (!members.some(({ flags }) => flags & ts.TypeFlags.InstantiableNonPrimitive)) return type;
    return members.map((member) => checker.getBaseConstraintOfType(member) ?? member);
  });
  const [only, other] = new Set(known);
  const isWhole = only && !other && findExternal(only.aliasSymbol?.declarations?.[0]);
  const shape = isWhole ? reader.child(only) : readUnion([...new Set(known)], reader, true);
  if (shape.kind !== 'union') return shape;
  const of = sortAsWritten(shape.of, declarations, checker);
  return { kind: 'union', ...present({ name: shape.name }), of };
}
