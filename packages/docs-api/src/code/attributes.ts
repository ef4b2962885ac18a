import ts from 'typescript';
import { findFunction, listReceivers } from './elements.js';
import { followProps, listEntries } from './props-flow.js';
import { findAll, unwrap } from './syntax.js';
import type { Tracer } from './tracer.js';

/** The strings that an expression can give. Nothing, when there may be others. */
function listStrings(start: ts.Node | undefined, tracer: Tracer, depth = 0): string[] | undefined {
  const node = start && tracer.trace(unwrap(start)).at(-1);
  if (!node || depth > 4) return undefined;
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (/^(undefined|void 0|null)$/.test(node.getText())) return [];
  let branches: (ts.Node | undefined)[] = [undefined];
  if (ts.isConditionalExpression(node)) branches = [node.whenTrue, node.whenFalse];
  const body =
    ts.isCallExpression(node) && findFunction(tracer.trace(node.expression), tracer)?.body;
  if (body) {
    branches = ts.isBlock(body)
      ? findAll(body, ts.isReturnStatement).map((each) => each.expression)
      : [body];
  }
  const lists = branches.map((each) => listStrings(each, tracer, depth + 1));
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

/** By name, with the values that it can have where those are known. */
export type Attributes = Map<string, string[] | undefined>;

const known = new WeakMap<ts.Node, Attributes>();

/** The `data-*` attributes and `--*` styles that a component sets on the element that gets its props. */
export function readAttributes(code: ts.Node[], tracer: Tracer): Attributes {
  const { parameters: [parameter] = [], body } = findFunction(code, tracer) ?? {};
  if (!parameter || !body) return new Map();
  const found: Attributes = known.get(body) ?? new Map();
  if (known.has(body)) return found;
  known.set(body, found);

  const receivers = listReceivers(body, followProps(parameter, tracer), tracer);
  for (const { code: inner, entries } of receivers) {
    const own = new Map(readAttributes(inner, tracer));
    for (const { key, value } of entries) {
      if (key?.startsWith('data-') && key !== 'data-testid')
        own.set(key, listStrings(value, tracer));
      for (const style of key === 'style' && value ? listEntries(value) : []) {
        const name = style.key?.replace(/^\[['"]|['"].*\]$/g, '');
        if (name?.startsWith('--')) own.set(name, undefined);
      }
    }
    for (const [name, values] of own) {
      const before = found.has(name) ? found.get(name) : [];
      found.set(name, before && values && [...new Set([...before, ...values])]);
    }
  }
  return found;
}
