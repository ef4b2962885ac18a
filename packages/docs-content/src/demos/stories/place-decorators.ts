import ts from 'typescript';
import { applyEdits } from '../../base/text-edits.js';
import { isJsx, listFreeNames, listSyntax, skipWrappers } from '../../modules/syntax/top-level.js';
import { listLocals, toBlock, usesHooks } from './place-args.js';
import { parseExpression, replace } from './print.js';

/** A decorator that is only markup around the story. */
export interface Wrapper {
  wrap(code: string): string;
  /** What it takes from the top level of its file. */
  names: string[];
}

/** A hook that may need what a provider among the wrappers gives. */
const MAY_READ_CONTEXT = /\buse(?!(State|Ref|Effect|Memo|Callback|Id|Reducer)\b)([A-Z]\w*)?[(<]/;

const parseBlock = (block: string) =>
  (parseExpression(`() => ${block}`) as ts.ArrowFunction).body as ts.Block;

/** Nothing for a decorator that has statements, reads the context, or gives the story anything. */
export function toWrapper(decorator: ts.FunctionLikeDeclaration): Wrapper | undefined {
  const [only, ...more] = parseBlock(toBlock(decorator)).statements;
  const returned = only && ts.isReturnStatement(only) && only.expression;
  if (!returned || more.length > 0 || usesHooks(returned.getText())) return undefined;
  const markup = skipWrappers(returned);
  const [story, ...context] = decorator.parameters.map(listLocals);
  const free = listFreeNames(markup);
  const [use, ...others] = free.filter(({ text }) => story?.includes(text));
  if (!use || others.length > 0 || free.some(({ text }) => context.flat().includes(text)))
    return undefined;

  const { parent } = use;
  const isBare =
    (ts.isJsxSelfClosingElement(parent) && parent.attributes.properties.length === 0) ||
    (ts.isCallExpression(parent) && parent.expression === use && parent.arguments.length === 0);
  if (!isBare || ts.findAncestor(use, ts.isFunctionLike)?.pos !== only.parent.parent.pos)
    return undefined;
  const isChild = (node: ts.Node) => ts.isJsxElement(node.parent) || ts.isJsxFragment(node.parent);
  const place =
    ts.isJsxExpression(parent.parent) && isChild(parent.parent) ? parent.parent : parent;
  return {
    names: free.filter((each) => each !== use).map(({ text }) => text),
    wrap(code) {
      const inner = skipWrappers(parseExpression(code));
      const child = isJsx(inner) ? inner.getText() : `{${code}}`;
      const edit = replace(place, isChild(place) ? child : `(${code})`);
      return applyEdits(markup.getSourceFile().text, [edit], markup.getStart(), markup.end);
    },
  };
}

export const wrapAll = (code: string, wrappers: Wrapper[]): string =>
  wrappers.reduce((inner, { wrap }) => wrap(inner), code);

/** A body with the wrappers around what it returns. Nothing if it has to be a component inside them. */
export function wrapBody(body: string, wrappers: Wrapper[]): string | undefined {
  if (wrappers.length === 0) return body;
  const block = parseBlock(body);
  const returns = listSyntax(block)
    .filter(ts.isReturnStatement)
    .filter((each) => ts.findAncestor(each, ts.isFunctionLike) === block.parent);
  const returned = returns.length === 1 ? returns[0]?.expression : undefined;
  const locals = listLocals(block);
  const names = wrappers.flatMap((each) => each.names);
  if (!returned || names.some((name) => locals.includes(name))) return undefined;
  if (MAY_READ_CONTEXT.test(body)) return undefined;
  const edit = replace(returned, `(${wrapAll(returned.getText(), wrappers)})`);
  return applyEdits(block.getSourceFile().text, [edit], block.getStart(), block.end);
}
