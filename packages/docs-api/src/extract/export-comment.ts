import ts from 'typescript';
import { readJsDoc, type JsDoc } from '../comments/jsdoc.js';
import type { PageContext } from '../context.js';
import { listOrigins } from '../program/symbols.js';

/** The comment nearest to the export: its own, or that of what it names or wraps. */
export function findDoc(context: PageContext): Pick<JsDoc, 'text' | 'deprecated'> {
  const { checker, page, reader } = context;
  const [exported] = page.exports;
  const code = reader.traceWrapped(context.findCode(exported, page.modules[0]));
  const isWritten = (node: ts.Node) => context.program.getFile(node.getSourceFile().fileName);
  const docs = [
    ...listOrigins(exported.symbol, checker).map(({ declarations = [] }) => declarations),
    ...code
      .filter(
        (node) => ts.isFunctionLike(node) || ts.isVariableDeclaration(node) || ts.isClassLike(node),
      )
      .filter(isWritten)
      .map((node) => [node]),
  ].map((nodes) => readOverloaded(nodes, context));
  // A comment on `export { … }` may be a heading in a list, so it comes last, unless it deprecates.
  const listed = readJsDoc(exported.exported.declarations, context);
  const own = docs.findIndex(({ text }) => text);
  return {
    text:
      docs[own]?.text ??
      (exported.exported === exported.symbol || listed.hidden ? '' : listed.text),
    deprecated: [
      ...(exported.exported === exported.symbol ? [] : [listed]),
      ...docs.slice(0, own < 0 ? undefined : own + 1),
    ].find(({ deprecated }) => deprecated !== undefined)?.deprecated,
  };
}

/** Each overload has a row for its comment. The function has the first, and is deprecated if all are. */
function readOverloaded(
  nodes: ts.Node[],
  context: PageContext,
): Pick<JsDoc, 'text' | 'deprecated'> {
  const functions = nodes.filter(ts.isFunctionDeclaration);
  if (functions.length < 2) return readJsDoc(nodes, context);
  const overloads = functions.filter(({ body }) => !body).map((node) => readJsDoc([node], context));
  const current = overloads.filter(({ deprecated }) => deprecated === undefined);
  const whole = readJsDoc(
    functions.filter(({ body }) => body),
    context,
  );
  const text = [...current, whole, ...overloads].find((doc) => doc.text)?.text ?? '';
  return { text, deprecated: current.length === 0 ? overloads[0]?.deprecated : whole.deprecated };
}
