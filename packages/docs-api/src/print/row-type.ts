import ts from 'typescript';
import type { LibraryContext } from '../context.js';
import { listMembers } from '../program/bindings.js';
import { findCountedType } from '../program/counted-types.js';
import { findSymbol } from '../program/symbols.js';
import { printParameters, printResult } from './objects.js';
import {
  atom,
  concat,
  toParts,
  toText,
  union,
  withoutUndefined,
  type Parts,
  type Printed,
} from './printed.js';
import { createScope } from './printers.js';
import { printStructure } from './resolved.js';
import { printSymbolType } from './written.js';

function findCallback(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Type | undefined {
  if (findCountedType(symbol)) return undefined;
  const [type, other] = listMembers(checker.getTypeOfSymbol(symbol));
  const isCallback =
    type &&
    !other &&
    type.flags & ts.TypeFlags.Object &&
    type.getCallSignatures().length > 0 &&
    type.getProperties().length === 0;
  return isCallback ? type : undefined;
}

function printCounted(node: ts.TypeReferenceNode, checker: ts.TypeChecker): Printed {
  const [text, label] = [node.typeName.getText(), node.getText()];
  const symbol = findSymbol(node.typeName, checker);
  return atom(
    [{ text, mention: symbol?.declarations && { symbol, actual: [], label } }],
    label.slice(text.length),
  );
}

/** The components that inherit a prop have a symbol each for it, with one declaration and one type. */
const printed = new WeakMap<ts.Node, Map<ts.Type, Printed>>();

function printOne(symbol: ts.Symbol, context: LibraryContext): Printed {
  const { checker } = context;
  const counted = findCountedType(symbol);
  if (counted) return printCounted(counted, checker);
  const type = checker.getTypeOfSymbol(symbol);
  const [node, other] = symbol.declarations ?? [];
  const cache = (node && !other && printed.get(node)) || new Map<ts.Type, Printed>();
  const result = cache.get(type) ?? printSymbolType(symbol, createScope(context, true));
  if (node && !other) printed.set(node, cache.set(type, result));
  const isRequired =
    symbol.flags & ts.SymbolFlags.Property && !(symbol.flags & ts.SymbolFlags.Optional);
  const parameter = node && ts.isParameter(node) ? node : undefined;
  return isRequired || (parameter && !checker.isOptionalParameter(parameter))
    ? result
    : withoutUndefined(result);
}

/** The type of a property or a parameter, over each form of its object, by the names that it has. */
export function printNamedType(symbols: ts.Symbol[], context: LibraryContext): Parts {
  return toParts(union(symbols.flatMap((symbol) => printOne(symbol, context))));
}

/** The same without `undefined`, which a required property may allow too. */
export function printDefinedType(symbols: ts.Symbol[], context: LibraryContext): Parts {
  return toParts(withoutUndefined(union(symbols.flatMap((symbol) => printOne(symbol, context)))));
}

/** The same, but one callback shows its signature, whatever name it goes by. */
export function printRowType(symbols: ts.Symbol[], context: LibraryContext): Parts {
  const [callback, ...others] = new Set(symbols.map((each) => findCallback(each, context.checker)));
  return callback && others.length === 0
    ? toParts(printStructure(callback, createScope(context)))
    : printNamedType(symbols, context);
}

/** `<T extends Row = Row>`, or nothing. */
export function printTypeParameters(nodes: readonly ts.TypeParameterDeclaration[] = []): string {
  const texts = nodes.map((node) =>
    node
      .getText()
      .replace(/import\([^)]*\)\./g, '')
      .replace(/\s+/g, ' '),
  );
  return texts.length > 0 ? `<${texts.join(', ')}>` : '';
}

/** `<T>(value: T): T`, to follow a function's name. */
export function printCall(signature: ts.Signature, context: LibraryContext): Parts {
  const scope = { ...createScope(context), declared: signature.typeParameters };
  const nodes = signature.typeParameters?.flatMap(
    ({ symbol }) => symbol.declarations?.find(ts.isTypeParameterDeclaration) ?? [],
  );
  const result = toParts(printResult(signature, scope));
  return concat(printTypeParameters(nodes), printParameters(signature, scope), ': ', result);
}

export function printCallText(signature: ts.Signature, context: LibraryContext): string {
  return toText(printCall(signature, context));
}
