import ts from 'typescript';
import { findDeclaration } from './scope.js';
import { findAll, getCalleeName, getKey, listAssigned, unwrap } from './syntax.js';
import type { Tracer } from './tracer.js';

/** One entry of an object or of a JSX element: a key with its value, or a spread. */
export type Entry = { key: string; value?: ts.Node } | { key?: undefined; value: ts.Node };

/** An object that holds a function's props, or what is left of them. */
export interface Holder {
  /** The props that have been taken out of it, or replaced. */
  taken: Set<string>;
  /** The values that it falls back on. */
  fallbacks: Map<string, ts.Node | undefined>;
  /** Whether it is merged with an object that cannot be read, which may hold any prop. */
  isOpaque: boolean;
}

/** Where the object that a function is given goes. */
export interface PropsFlow {
  /** The props as the function takes them apart, each with what it is taken from. */
  reads: { element: ts.BindingElement; from: Holder }[];
  /** The variables that hold the props. */
  variables: Map<ts.Node | undefined, Holder>;
  /** What an object or an element's attributes hold of the props, if they hold them. */
  merge(entries: Entry[]): Holder | undefined;
}

export function listEntries(node: ts.Node): Entry[] {
  const inner = unwrap(node);
  if (!ts.isObjectLiteralExpression(inner) && !ts.isJsxAttributes(inner)) {
    return listAssigned(inner)?.flatMap(listEntries) ?? [{ value: inner }];
  }
  return [...inner.properties].flatMap((each): Entry[] => {
    if (ts.isSpreadAssignment(each) || ts.isJsxSpreadAttribute(each))
      return listEntries(each.expression);
    const value = 'initializer' in each ? each.initializer : each.name;
    const key = getKey(each) ?? each.name.getText();
    if (ts.isMethodDeclaration(each) || ts.isAccessor(each)) return [{ key }];
    return [{ key, value: value && ts.isJsxExpression(value) ? value.expression : value }];
  });
}

/** Radix passes a context's scope along in objects of these names, which hold no prop. */
const HARMLESS = /Scope$|^null$|^undefined$/;

export function followProps(parameter: ts.ParameterDeclaration, tracer: Tracer): PropsFlow {
  const variables: PropsFlow['variables'] = new Map();
  const reads: PropsFlow['reads'] = [];

  function merge(entries: Entry[]): Holder | undefined {
    const index = entries.findIndex(({ key, value }) => key === undefined && evaluate(value));
    const holder = entries[index]?.value && evaluate(entries[index].value);
    if (!holder) return undefined;
    const result = {
      ...holder,
      taken: new Set(holder.taken),
      fallbacks: new Map(holder.fallbacks),
    };
    function add(entry: Entry, isBefore: boolean, level: number): void {
      if (entry.key !== undefined) {
        if (!isBefore) result.taken.add(entry.key);
        else if (!holder?.fallbacks.has(entry.key)) result.fallbacks.set(entry.key, entry.value);
        return;
      }
      if (evaluate(entry.value) || HARMLESS.test(entry.value.getText())) return;
      const object = tracer.trace(entry.value).at(-1);
      if (object && ts.isObjectLiteralExpression(object) && level < 4) {
        for (const each of listEntries(object)) add(each, isBefore, level + 1);
      } else {
        result.isOpaque = true;
        result.fallbacks = new Map(holder?.fallbacks);
      }
    }
    entries.forEach((entry, at) => add(entry, at < index, 0));
    return result;
  }

  function evaluate(expression: ts.Node): Holder | undefined {
    const node = unwrap(expression);
    if (ts.isIdentifier(node)) return variables.get(findDeclaration(node));
    if (ts.isObjectLiteralExpression(node) || listAssigned(node)) return merge(listEntries(node));
    if (!ts.isCallExpression(node)) return undefined;
    const name = getCalleeName(node);
    const [first, second, third] = node.arguments;
    // Mantine's `useProps('Button', defaultProps, props)`.
    if (/^use(Input)?Props$/.test(name) && second && third) {
      return merge([...listEntries(second), { value: third }]);
    }
    // Material UI's `useThemeProps({ props, name })`.
    if (/^use(Theme|Default)Props$/.test(name) && first) {
      const props = listEntries(first).find(({ key }) => key === 'props')?.value;
      return props && evaluate(props);
    }
    // What compilers make of a rest element.
    if (/^_+(rest|objRest|objectWithoutProperties\w*)$/.test(name) && first && second) {
      const [holder, keys] = [evaluate(first), tracer.trace(second).at(-1)];
      if (!holder || !keys || !ts.isArrayLiteralExpression(keys)) return undefined;
      return without(
        holder,
        findAll(keys, ts.isStringLiteral).map(({ text }) => text),
      );
    }
    return undefined;
  }

  function bind(node: ts.ParameterDeclaration | ts.VariableDeclaration, holder: Holder): void {
    if (!ts.isObjectBindingPattern(node.name)) return void variables.set(node, holder);
    const { elements } = node.name;
    const named = elements.filter(({ dotDotDotToken }) => !dotDotDotToken);
    const rest = elements.find(({ dotDotDotToken }) => dotDotDotToken);
    reads.push(...named.map((element) => ({ element, from: holder })));
    if (rest)
      variables.set(
        rest,
        without(
          holder,
          named.flatMap((each) => getKey(each) ?? []),
        ),
      );
  }

  bind(parameter, { taken: new Set(), fallbacks: new Map(), isOpaque: false });
  const { body } = parameter.parent as ts.FunctionLikeDeclaration;
  const statements = body && ts.isBlock(body) ? body.statements.filter(ts.isVariableStatement) : [];
  for (const node of statements.flatMap(({ declarationList }) => declarationList.declarations)) {
    const holder = node.initializer && evaluate(node.initializer);
    if (holder) bind(node, holder);
  }
  return { reads, variables, merge };
}

function without(holder: Holder, keys: string[]): Holder {
  return { ...holder, taken: new Set([...holder.taken, ...keys]) };
}
