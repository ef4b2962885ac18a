import type { PageContext } from '../extract/context.js';
import type { Bindings } from './bindings.js';
import type { Printed } from './printed.js';

/** Where in a type the printer is. */
export interface Scope extends Pick<PageContext, 'checker' | 'findPage' | 'isOwn'> {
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
