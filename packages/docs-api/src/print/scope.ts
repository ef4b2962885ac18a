import type ts from 'typescript';
import type { Bindings } from '../program/bindings.js';
import type { PageContext } from '../program/context.js';
import type { Printed } from './printed.js';

/** Where in a type the printer is. */
export interface Scope extends Pick<PageContext, 'checker' | 'findPage' | 'isOwn'> {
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
  /** Offers a name that the reader may want explained. */
  mention?(name: string, define: (scope: Scope) => Printed): void;
}

export const MAX_DEPTH = 6;

export function deeper(scope: Scope): Scope {
  return { ...scope, depth: scope.depth + 1 };
}
