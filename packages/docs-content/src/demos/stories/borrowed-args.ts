import ts from 'typescript';
import type { Edit } from '../../base/text-edits.js';
import { listFreeNames, listSyntax } from '../../modules/syntax/top-level.js';
import { hasFewLines, listLocals, usesHooks } from './place-args.js';
import { listNamesIn, print } from './print.js';
import type { Evaluate } from './values.js';
import { expandSpread, isAttributeName } from './write-jsx.js';

const isBorrowed = (node: ts.Node): node is ts.JsxSpreadAttribute =>
  ts.isJsxSpreadAttribute(node) &&
  /^[\w$.]+\.args$/.test(node.expression.getText()) &&
  listFreeNames(node.expression).length > 0;

/** Writes props in place of a render's `<Item {...Selected.args} />`, which would bring that story along. */
export function expandBorrowedArgs(
  render: ts.Node,
  evaluate: Evaluate,
  isPortable: (node: ts.Node) => boolean,
): Edit[] {
  // A new object at each render would restart whatever depends on it.
  if (usesHooks(render.getText())) return [];
  const locals = listLocals(render);
  return listSyntax(render)
    .filter(isBorrowed)
    .flatMap((spread) => {
      const { fields } = evaluate(spread.expression);
      if (!fields || spread.parent.properties.filter(isBorrowed).length > 1) return [];
      const args = fields.flatMap(({ key, node }) => {
        if (!key || !isAttributeName(key) || !isPortable(node)) return [];
        const code = print(node);
        const isCaptured = listNamesIn(code).some((name) => locals.includes(name));
        return isCaptured || code === 'undefined' || !hasFewLines(code) ? [] : { key, code };
      });
      return args.length === fields.length ? expandSpread(spread, args, false) : [];
    });
}
