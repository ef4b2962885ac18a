import type ts from 'typescript';
import type { LibraryContext } from '../context.js';
import type { Bindings } from '../program/bindings.js';
import type { Printed } from './printed.js';

/** Where in a type the printer is. */
export interface Scope extends Pick<LibraryContext, 'checker'> {
  /** Types hold each other, so the printer of a part reaches those of the whole through this. */
  print: {
    declared(nodes: ts.TypeNode[], actual: ts.Type, scope: Scope): Printed;
    written(node: ts.TypeNode, scope: Scope): Printed;
    resolved(type: ts.Type, scope: Scope): Printed;
    structure(type: ts.Type, scope: Scope): Printed;
    symbol(symbol: ts.Symbol, scope: Scope): Printed;
  };
  bindings: Bindings;
  /** Grows with every step into another declaration, which ends a recursive type. */
  depth: number;
  /** Whether the type stands alone, with room for all the properties of an object. */
  isWhole?: boolean;
  /** The type parameters that the reader sees declared, which keep their names. */
  declared?: readonly ts.Type[];
  /** Whether this is the body of a generic type, where there is nothing to work out yet. */
  isVerbatim?: boolean;
}

export const MAX_DEPTH = 6;

export function deeper(scope: Scope): Scope {
  return { ...scope, depth: scope.depth + 1, isVerbatim: false };
}
