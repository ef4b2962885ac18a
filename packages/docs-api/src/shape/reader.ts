import type ts from 'typescript';
import type { Shape } from '../shape-model.js';

/** What one level of a type is read with. The caller decides how far down to go. */
export interface Reader {
  checker: ts.TypeChecker;
  /** The package of a declaration that is known by its name, and not taken apart. */
  findExternal(node: ts.Node | undefined): string | undefined;
  child(type: ts.Type): Shape;
  /** Gives a part that has no type of its own. `key` identifies it, so that it can be read once. */
  part(key: object, read: (reader: Reader) => Shape): Shape;
}
