import type { LibraryContext } from '../context.js';
import { printResolved, printStructure } from './resolved.js';
import type { Scope } from './scope.js';
import { printDeclared, printSymbolType, printWritten } from './written.js';

const PRINTERS: Scope['print'] = {
  declared: printDeclared,
  written: printWritten,
  resolved: printResolved,
  structure: printStructure,
  symbol: printSymbolType,
};

export function createScope({ checker }: LibraryContext, isWhole = false): Scope {
  return { checker, print: PRINTERS, bindings: new Map(), depth: 0, isWhole };
}
