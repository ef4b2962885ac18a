import ts from 'typescript';
import type { Edit } from '../../base/text-edits.js';
import {
  bindingsOf,
  isType,
  isTypeOnlyImport,
  type Declaration,
} from '../../modules/syntax/type-imports.js';
import { cut, removeItem, removeStatement } from './removals.js';

/** Takes the types out of an import or an export. `isGone` says that its module holds only types. */
export function importEdits(node: Declaration, isGone: boolean): Edit[] {
  // A comment above an import is more often about the file, so it stays.
  if (isGone || isTypeOnlyImport(node)) return [removeStatement(node, node.getStart())];

  const bindings = bindingsOf(node);
  const clause = ts.isImportDeclaration(node) ? node.importClause : undefined;
  if (clause?.name && clause.namedBindings) {
    const others = bindings.slice(1);
    if (others.every(isType)) return [cut(clause.name.end, clause.end)];
  }
  return bindings
    .filter(isType)
    .map((binding) =>
      binding === clause
        ? cut(clause.getStart(), clause.namedBindings?.getStart() ?? clause.end)
        : removeItem(binding, bindings),
    );
}
