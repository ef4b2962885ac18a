import ts from 'typescript';
import type { Evaluate } from './values.js';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type JsonObject = Record<string, Json>;

/** More values than this are data, which nothing reads at build time. */
const MAX_VALUES = 5000;

export function readPrimitive(node: ts.Node): string | number | boolean | null | undefined {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.MinusToken)
    return ts.isNumericLiteral(node.operand) ? -Number(node.operand.text) : undefined;
  if (node.kind === ts.SyntaxKind.NullKeyword) return null;
  if (node.kind === ts.SyntaxKind.TrueKeyword) return true;
  return node.kind === ts.SyntaxKind.FalseKeyword ? false : undefined;
}

/** An expression as JSON. With `isPartial`, an object lacks the properties that are not constant. */
export function readConstant(
  first: ts.Node | undefined,
  evaluate: Evaluate,
  isPartial = false,
): Json | undefined {
  let count = 0;
  const open = new Set<ts.Node>();

  function read(expression: ts.Node): Json | undefined {
    const { node, fields, isFunction } = evaluate(expression);
    if ((count += 1) > MAX_VALUES || open.has(node) || isFunction) return undefined;
    open.add(node);
    let value: Json | undefined = readPrimitive(node);
    if (ts.isArrayLiteralExpression(node)) {
      const items = node.elements.flatMap((each) =>
        ts.isSpreadElement(each) ? read(each.expression) : [read(each)],
      );
      if (items.every((item) => item !== undefined)) value = items;
    } else if (fields) {
      const entries = fields.map(({ key, node: each }) => [key, key && read(each)]);
      const constant = entries.filter(([, each]) => each !== undefined);
      if (isPartial || constant.length === entries.length) value = Object.fromEntries(constant);
    }
    open.delete(node);
    return value;
  }
  return first && read(first);
}

export const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The value at a path such as `docs.description.story`. */
export function valueAt(value: Json | undefined, path: string): Json | undefined {
  return path.split('.').reduce((each, key) => (isObject(each) ? each[key] : undefined), value);
}

/** As Storybook merges parameters: objects deeply, and anything else by the last one. */
export function mergeDeep(values: (Json | undefined)[]): JsonObject {
  const merged = new Map<string, Json>();
  for (const [key, value] of values.filter(isObject).flatMap((each) => Object.entries(each))) {
    const earlier = merged.get(key);
    merged.set(key, isObject(earlier) && isObject(value) ? mergeDeep([earlier, value]) : value);
  }
  return Object.fromEntries(merged);
}
