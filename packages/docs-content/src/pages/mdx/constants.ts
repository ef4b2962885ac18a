import type {
  ArrowFunctionExpression,
  CallExpression,
  JSXElement,
  JSXFragment,
  Node,
} from 'estree-jsx';

/** JSX whose every prop and child is constant. A fragment has no name. */
export class Markup {
  constructor(
    readonly name: string | undefined,
    readonly props: Record<string, unknown>,
    readonly children: unknown[],
  ) {}
}

/** An imported image. Pages written for one bundler use it as its URL, and for another, its `src`. */
export class ImagePath {
  constructor(readonly src: string) {}
}

export interface Constants {
  /** What each name is: a value, or the expression that gives it. */
  names: ReadonlyMap<string, { value: unknown } | { init: Node }>;
  /** Whether a tag of this name needs no code. */
  isStatic(name: string): boolean;
}

type Locals = ReadonlyMap<string, unknown>;

/** Ends an evaluation. What is not constant runs in the browser, so giving up is always safe. */
const NOT_CONSTANT = Symbol('not constant');
const MAX_STEPS = 100_000;
const MAX_DEPTH = 200;
const MAX_TEXT = 1_000_000;

const PURE_METHODS = new Set(
  'map filter join slice includes concat toUpperCase toLowerCase trim split toFixed'.split(' '),
);

/* eslint-disable @typescript-eslint/no-explicit-any -- These are JavaScript's own operators. */
const OPERATORS: Record<string, (a: any, b: any) => unknown> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '===': (a, b) => a === b,
  '!==': (a, b) => a !== b,
};
/* eslint-enable @typescript-eslint/no-explicit-any */

function giveUp(): never {
  throw NOT_CONSTANT;
}

/** JSX drops the white space that only lays its lines out. */
const trimJsxText = (text: string) =>
  text
    .split(/[ \t]*\n[ \t]*/)
    .filter(Boolean)
    .join(' ');

/** The value of an expression that is known without running the author's code, or nothing. */
export function evaluate(expression: Node, constants: Constants): { value: unknown } | undefined {
  let [steps, depth] = [0, 0];

  function read(node: Node, locals: Locals): unknown {
    if (++steps > MAX_STEPS || ++depth > MAX_DEPTH) giveUp();
    const value = readNode(node, locals);
    depth -= 1;
    return typeof value === 'string' && value.length > MAX_TEXT ? giveUp() : value;
  }

  function readNode(node: Node, locals: Locals): unknown {
    const of = (inner: Node) => read(inner, locals);
    switch (node.type) {
      case 'Literal':
        return 'regex' in node || 'bigint' in node ? giveUp() : node.value;
      case 'TemplateLiteral':
        return node.quasis
          .map(
            ({ value }, at) =>
              value.cooked + (node.expressions[at] ? `${of(node.expressions[at])}` : ''),
          )
          .join('');
      case 'Identifier': {
        if (locals.has(node.name)) return locals.get(node.name);
        if (node.name === 'undefined') return undefined;
        const known = constants.names.get(node.name) ?? giveUp();
        return 'init' in known ? read(known.init, new Map()) : known.value;
      }
      case 'ArrayExpression':
        return node.elements.map((each) => of(each ?? giveUp()));
      case 'ObjectExpression':
        return Object.fromEntries(
          node.properties.flatMap((each) => {
            if (each.type === 'SpreadElement') return Object.entries(of(each.argument) ?? {});
            return [[keyOf(each.key, each.computed, locals), of(each.value)]];
          }),
        );
      case 'ChainExpression':
      case 'JSXExpressionContainer':
        return of(node.expression);
      case 'MemberExpression': {
        const [object, key] = [of(node.object), keyOf(node.property, node.computed, locals)];
        if (object == null) return node.optional ? undefined : giveUp();
        if (object instanceof ImagePath && key !== 'src') giveUp();
        const isInherited = key in Object(object) && !Object.hasOwn(Object(object), key);
        return isInherited || object instanceof Markup ? giveUp() : Object(object)[key];
      }
      case 'UnaryExpression':
        if (node.operator === '!') return !of(node.argument);
        return node.operator === '-' ? -Number(of(node.argument)) : giveUp();
      case 'BinaryExpression':
        return (OPERATORS[node.operator] ?? giveUp)(of(node.left), of(node.right));
      case 'LogicalExpression': {
        const left = of(node.left);
        const isDecided = { '&&': !left, '||': left, '??': left != null }[node.operator];
        return isDecided ? left : of(node.right);
      }
      case 'ConditionalExpression':
        return of(of(node.test) ? node.consequent : node.alternate);
      case 'CallExpression':
        return callMethod(node, locals);
      case 'JSXElement':
      case 'JSXFragment':
        return readMarkup(node, locals);
      case 'JSXText':
        return trimJsxText(node.value);
      case 'JSXEmptyExpression':
        return undefined;
      default:
        return giveUp();
    }
  }

  function keyOf(key: Node, isComputed: boolean, locals: Locals): string {
    return !isComputed && key.type === 'Identifier' ? key.name : String(read(key, locals));
  }

  function callMethod({ callee, arguments: given }: CallExpression, locals: Locals): unknown {
    if (callee.type !== 'MemberExpression') giveUp();
    const name = keyOf(callee.property, callee.computed, locals);
    const object = PURE_METHODS.has(name) ? read(callee.object, locals) : giveUp();
    const method = Object(object)[name];
    if (typeof method !== 'function') giveUp();
    const values = given.map((each) =>
      each.type === 'ArrowFunctionExpression' ? toFunction(each, locals) : read(each, locals),
    );
    return method.apply(object, values);
  }

  function toFunction({ params, body }: ArrowFunctionExpression, outer: Locals) {
    return (...values: unknown[]) => {
      const locals = new Map(outer);
      function bind(pattern: Node, value: unknown): void {
        if (pattern.type === 'Identifier') return void locals.set(pattern.name, value);
        if (pattern.type !== 'ObjectPattern') giveUp();
        for (const each of pattern.properties) {
          if (each.type !== 'Property') giveUp();
          const key = keyOf(each.key, each.computed, locals);
          bind(each.value, Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined);
        }
      }
      params.forEach((param, index) => bind(param, values[index]));
      return read(body, locals);
    };
  }

  function readMarkup(node: JSXElement | JSXFragment, locals: Locals): Markup {
    const children = node.children.map((child) => read(child as Node, locals));
    if (node.type === 'JSXFragment') return new Markup(undefined, {}, children);
    const { name, attributes } = node.openingElement;
    if (name.type !== 'JSXIdentifier' || !constants.isStatic(name.name)) giveUp();
    const props = attributes.flatMap((each) => {
      if (each.type === 'JSXSpreadAttribute')
        return Object.entries(read(each.argument, locals) ?? {});
      if (each.name.type !== 'JSXIdentifier') giveUp();
      return [[each.name.name, each.value ? read(each.value, locals) : true]];
    });
    return new Markup(name.name, Object.fromEntries(props), children);
  }

  try {
    return { value: read(expression, new Map()) };
  } catch (error) {
    // A method that refuses its arguments does so again in the browser, where the author sees why.
    if (error === NOT_CONSTANT || error instanceof TypeError || error instanceof RangeError)
      return undefined;
    throw error;
  }
}

/** Whether a value can be stored as JSON. */
export function isData(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return !(value instanceof Markup) && Object.values(value).every(isData);
}

/** Whether React could render a value. */
export function isRenderable(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isRenderable);
  if (value instanceof Markup) return isRenderable(value.children) && isData(value.props);
  return typeof value !== 'object' || value === null;
}
