import ts from 'typescript';
import type { Row } from '../model.js';
import { listMembers } from '../program/bindings.js';
import type { PageContext } from '../program/context.js';
import { printDefinition } from './names.js';
import { printParameters, printResult } from './objects.js';
import { ELLIPSIS, toParts, toText, union, withoutUndefined, type Printed } from './printed.js';
import { printResolved, printStructure } from './resolved.js';
import type { Scope } from './scope.js';
import { printDeclared, printSymbolType, printWritten } from './written.js';

type RowType = Pick<Row, 'type' | 'definitions'>;

const MAX_DEFINITIONS = 2;
/** In characters. What is longer is no help in a row. */
const MAX_DEFINITION_LENGTH = 220;

const PRINTERS: Scope['print'] = {
  declared: printDeclared,
  written: printWritten,
  resolved: printResolved,
  structure: printStructure,
  symbol: printSymbolType,
};

function createScope({ checker, findPage, isOwn }: PageContext): Scope {
  return { checker, findPage, isOwn, print: PRINTERS, bindings: new Map(), depth: 0 };
}

/** Prints a type, then what the library's short names in it stand for. */
function explain(print: (scope: Scope) => Printed, context: PageContext): RowType {
  const mentions = new Map<string, (scope: Scope) => Printed>();
  const scope: Scope = {
    ...createScope(context),
    mention: (name, define) => mentions.has(name) || mentions.set(name, define),
  };
  const type = toParts(print(scope));

  const definitions: NonNullable<Row['definitions']> = [];
  let shown = toText(type);
  // A definition may mention more names, which the loop then reaches.
  for (const [name, define] of mentions) {
    if (definitions.length === MAX_DEFINITIONS) break;
    if (!shown.split(/[^\w$.]+/).includes(name)) continue;
    const parts = toParts(define(scope));
    const text = toText(parts);
    const isEmpty = ['{}', 'any', 'never', name].includes(text);
    if (isEmpty || text.length > MAX_DEFINITION_LENGTH || text.includes(ELLIPSIS)) continue;
    definitions.push({ name, type: parts });
    shown += ` ${text}`;
  }
  return { type, ...(definitions.length > 0 && { definitions }) };
}

/** The type of a property or a parameter, over each form of its object. */
export function printRowType(symbols: ts.Symbol[], context: PageContext): RowType {
  function print(symbol: ts.Symbol, scope: Scope): Printed {
    const [type, other] = listMembers(scope.checker.getTypeOfSymbol(symbol));
    // A callback shows its signature, whatever name it goes by.
    const isCallback =
      type &&
      !other &&
      type.flags & ts.TypeFlags.Object &&
      type.getCallSignatures().length > 0 &&
      type.getProperties().length === 0;
    if (isCallback) return printStructure(type, scope);
    const printed = printSymbolType(symbol, scope);
    return symbol.flags & ts.SymbolFlags.Optional || !(symbol.flags & ts.SymbolFlags.Property)
      ? withoutUndefined(printed)
      : printed;
  }
  return explain((scope) => union(symbols.flatMap((symbol) => print(symbol, scope))), context);
}

export function printResultType(signature: ts.Signature, context: PageContext): RowType {
  return explain((scope) => printResult(signature, scope), context);
}

/** `<T>(value: T): T`, to follow a function's name. */
export function printSignatureText(signature: ts.Signature, context: PageContext): string {
  const scope = createScope(context);
  const names = signature.typeParameters?.map(({ symbol }) => symbol.name).join(', ');
  const result = toText(toParts(printResult(signature, scope)));
  return `${names ? `<${names}>` : ''}${toText(printParameters(signature, scope))}: ${result}`;
}

export function printDefinitionText(symbol: ts.Symbol, context: PageContext): string {
  const actual = [context.checker.getDeclaredTypeOfSymbol(symbol)];
  return toText(toParts(printDefinition({ symbol, actual }, createScope(context)), Infinity));
}
