import ts from 'typescript';
import { listEntries, type Entry, type Holder, type PropsFlow } from './props-flow.js';
import { findAll, getCalleeName } from './syntax.js';
import type { Tracer } from './tracer.js';

/** An element onto which a component spreads its props. */
export interface Receiver {
  /** The code of its component. A DOM element has none to read. */
  code: ts.Node[];
  entries: Entry[];
  holder: Holder;
}

function isElement(node: ts.Node): node is ts.JsxOpeningLikeElement | ts.CallExpression {
  return (
    ts.isJsxOpeningLikeElement(node) ||
    (ts.isCallExpression(node) && /^_?(jsxs?|jsxDEV|createElement)\d*$/.test(getCalleeName(node)))
  );
}

export function listReceivers(body: ts.Node, flow: PropsFlow, tracer: Tracer): Receiver[] {
  return findAll(body, isElement).flatMap((node) => {
    const [tag, props] = ts.isCallExpression(node)
      ? node.arguments
      : [node.tagName, node.attributes];
    const entries = props ? listEntries(props) : [];
    const holder = flow.merge(entries);
    const isIntrinsic = !ts.isCallExpression(node) && /^[a-z][\w-]*$/.test(tag?.getText() ?? '');
    return holder ? { code: isIntrinsic ? [] : tracer.trace(tag), entries, holder } : [];
  });
}

/** The function that a traced value is, or wraps. */
export function findFunction(
  code: ts.Node[],
  tracer: Tracer,
): ts.FunctionLikeDeclaration | undefined {
  const node = tracer.traceWrapped(code).at(-1);
  return node && ts.isFunctionLike(node) && 'body' in node && node.body ? node : undefined;
}
