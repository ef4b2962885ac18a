import ts from 'typescript';
import { callForeign, construct, getMember } from './builtins.js';
import { nameOf } from './syntax.js';
import { Foreign, Markup, toFields, type Fields } from './values.js';

/** The arguments of the calls that are under way. */
export type Locals = ReadonlyMap<string, unknown>;

export interface Host {
  folder: string;
  lookUp(name: string, from: ts.Node, locals: Locals): unknown;
  load(specifier: string, from: ts.Node): unknown;
  /** How many calls of each function are under way. */
  calls: Map<ts.Node, number>;
  /** Counts work, so that code which calls itself comes to an end. */
  step<Value>(work: () => Value): Value | undefined;
}

const MAX_RECURSION = 6;
const { SyntaxKind: Kind } = ts;
const WORDS = new Map<ts.SyntaxKind, unknown>([
  [Kind.TrueKeyword, true],
  [Kind.FalseKeyword, false],
  [Kind.NullKeyword, null],
]);

const isPrintable = (value: unknown) => typeof value === 'string' || typeof value === 'number';

/** The value of an expression, as far as its syntax tells. Nothing of the author's is run. */
export function evaluate(node: ts.Node | undefined, host: Host, locals: Locals): unknown {
  return node && host.step(() => compute(node, host, locals));
}

function compute(node: ts.Node, host: Host, locals: Locals): unknown {
  const value = (inner: ts.Node | undefined) => evaluate(inner, host, locals);
  const values = (nodes: readonly ts.Expression[] = []) =>
    nodes.flatMap((each) =>
      ts.isSpreadElement(each) ? [value(each.expression)].flat() : [value(each)],
    );

  if (WORDS.has(node.kind)) return WORDS.get(node.kind);
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isNumericLiteral(node)) return Number(node.text);
  if (ts.isIdentifier(node)) return host.lookUp(node.text, node, locals);
  if (ts.isArrayLiteralExpression(node)) return values(node.elements);
  if (ts.isObjectLiteralExpression(node) || ts.isJsxAttributes(node)) return toObject(node, value);
  if (ts.isPropertyAccessExpression(node)) return getMember(value(node.expression), node.name.text);
  if (ts.isElementAccessExpression(node)) {
    return getMember(value(node.expression), String(value(node.argumentExpression)));
  }
  if (ts.isTemplateExpression(node)) {
    const parts = node.templateSpans.flatMap((span) => [value(span.expression), span.literal.text]);
    return parts.every(isPrintable) ? node.head.text + parts.join('') : undefined;
  }
  if (ts.isConditionalExpression(node))
    return value(value(node.condition) ? node.whenTrue : node.whenFalse);
  if (ts.isPrefixUnaryExpression(node)) {
    const operand = value(node.operand);
    if (node.operator === Kind.ExclamationToken) return !operand;
    return node.operator === Kind.MinusToken && typeof operand === 'number' ? -operand : undefined;
  }
  if (ts.isBinaryExpression(node))
    return combine(node.operatorToken.getText(), value(node.left), value(node.right));
  if (ts.isNewExpression(node)) return construct(node.expression.getText(), values(node.arguments));
  if (ts.isCallExpression(node)) {
    const args = values(node.arguments);
    const name = node.expression.getText();
    if (name === 'require.resolve') return args[0];
    if (name === 'require' || name === 'import') return host.load(String(args[0]), node);
    const callee = value(node.expression);
    if (typeof callee === 'function') return callee(...args);
    return callee instanceof Foreign ? callForeign(callee, args, host.folder) : undefined;
  }
  if (ts.isFunctionLike(node) && 'body' in node) {
    return (...args: unknown[]) => {
      const given = node.parameters.flatMap(({ name }, index) => bind(name, args[index]));
      const depth = host.calls.get(node) ?? 0;
      if (depth >= MAX_RECURSION) return undefined;
      host.calls.set(node, depth + 1);
      const outcome = run(node.body, host, new Map([...locals, ...given]));
      host.calls.set(node, depth);
      return outcome?.result;
    };
  }
  if (ts.isJsxElement(node) || ts.isJsxFragment(node) || ts.isJsxSelfClosingElement(node))
    return toMarkup(node, value);
  const isWrapper = WRAPPERS.some((is) => is(node));
  return isWrapper ? value((node as ts.ParenthesizedExpression).expression) : undefined;
}

const WRAPPERS = [
  ts.isParenthesizedExpression,
  ts.isAsExpression,
  ts.isSatisfiesExpression,
  ts.isNonNullExpression,
  ts.isAwaitExpression,
  ts.isJsxExpression,
];

/** The variables that a name or a pattern gives. */
export function bind(name: ts.BindingName, value: unknown): [string, unknown][] {
  if (ts.isIdentifier(name)) return [[name.text, value]];
  return name.elements.flatMap((element, index) => {
    if (!ts.isBindingElement(element)) return [];
    const key = ts.isArrayBindingPattern(name)
      ? index
      : nameOf({ name: element.propertyName ?? element.name });
    return bind(element.name, getMember(value, String(key)));
  });
}

function run(
  body: ts.Node | undefined,
  host: Host,
  locals: Locals,
): { result: unknown } | undefined {
  if (!body) return undefined;
  if (ts.isExpression(body)) return { result: evaluate(body, host, locals) };
  if (ts.isReturnStatement(body)) return { result: evaluate(body.expression, host, locals) };
  if (ts.isIfStatement(body)) {
    return run(
      evaluate(body.expression, host, locals) ? body.thenStatement : body.elseStatement,
      host,
      locals,
    );
  }
  for (const statement of ts.isBlock(body) ? body.statements : []) {
    const outcome = run(statement, host, locals);
    if (outcome) return outcome;
  }
  return undefined;
}

function combine(operator: string, left: unknown, right: unknown): unknown {
  if (operator === '||') return left || right;
  if (operator === '&&') return left && right;
  if (operator === '??') return left ?? right;
  if (/^[!=]==?$/.test(operator)) return (left === right) === operator.startsWith('=');
  if (operator !== '+' || !isPrintable(left) || !isPrintable(right)) return undefined;
  return typeof left === 'number' && typeof right === 'number' ? left + right : `${left}${right}`;
}

type Evaluate = (node: ts.Node | undefined) => unknown;

function toObject(node: ts.ObjectLiteralExpression | ts.JsxAttributes, value: Evaluate): Fields {
  const entries = node.properties.flatMap((each): [string, unknown][] => {
    if (ts.isSpreadAssignment(each) || ts.isJsxSpreadAttribute(each)) {
      return Object.entries(toFields(value(each.expression)));
    }
    const key = ts.isComputedPropertyName(each.name)
      ? String(value(each.name.expression))
      : (nameOf(each) ?? '');
    if (ts.isJsxAttribute(each)) return [[key, each.initializer ? value(each.initializer) : true]];
    if (ts.isPropertyAssignment(each)) return [[key, value(each.initializer)]];
    return [[key, value(ts.isShorthandPropertyAssignment(each) ? each.name : each)]];
  });
  return Object.fromEntries(entries);
}

function toMarkup(
  node: ts.JsxElement | ts.JsxFragment | ts.JsxSelfClosingElement,
  value: Evaluate,
): Markup {
  const markup = new Markup();
  const tag = ts.isJsxElement(node)
    ? node.openingElement
    : ts.isJsxFragment(node)
      ? undefined
      : node;
  const props = toFields(value(tag?.attributes));
  const name = tag?.tagName.getText() ?? '';
  if (name === 'svg' || name === 'style') return markup;
  markup.tag = name;
  markup.image = props.src;
  markup.href = props.href;
  const component = /^[A-Z]/.test(name) ? value(tag?.tagName) : undefined;
  const children = ('children' in node ? node.children : []).map((child) =>
    ts.isJsxText(child) ? child.text.replace(/^\s*\n\s*|\s*\n\s*$/g, '') : value(child),
  );
  const shown = typeof component === 'function' ? component({ ...props, children }) : children;
  for (const child of [shown].flat(Infinity)) {
    if (isPrintable(child) || child instanceof Markup) markup.children.push(child);
    if (isPrintable(child)) markup.text += child;
    if (!(child instanceof Markup)) continue;
    markup.text += child.text;
    markup.image ??= child.image;
    markup.href ??= child.href;
  }
  return markup;
}
