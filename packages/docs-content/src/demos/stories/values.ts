import ts from 'typescript';
import type { Scripts } from '../../modules/scripts.js';
import {
  findChanged,
  findDefinition,
  listImports,
  skipWrappers,
} from '../../modules/syntax/top-level.js';

/** A property. With no key, it is a member whose names cannot be told without running it. */
export interface Field {
  key?: string;
  node: ts.Node;
}

/** What an expression at the top level of a script stands for, as far as its syntax tells. */
export interface Value {
  node: ts.Node;
  /** Those of an object, or those assigned to a function. Absent for anything else. */
  fields?: Field[];
  isFunction?: boolean;
  /** Set for what a factory makes: its meta, the stories that it extends, and itself, in that order. */
  layers?: Value[];
  /** Set for `import * as`. */
  module?: ts.SourceFile;
}

export type Evaluate = (node: ts.Node) => Value;

/** A later field takes the place of an earlier one, unless an unknown one lies between them. */
export function mergeFields<Item extends { key?: string }>(fields: Item[]): Item[] {
  const merged: Item[] = [];
  for (const field of fields) {
    const at = merged.findIndex((each) => each === field || (each.key && each.key === field.key));
    if (at !== -1 && merged.slice(at).every(({ key }) => key !== undefined)) merged[at] = field;
    else {
      if (at !== -1) merged.splice(at, 1);
      merged.push(field);
    }
  }
  return merged;
}

export const findField = ({ fields }: Value, key: string): ts.Node | undefined =>
  fields?.find((field) => field.key === key)?.node;

/** The fields that `{ ...node }` has. */
export function spreadFields(node: ts.Node, evaluate: Evaluate): Field[] {
  const { fields } = evaluate(node);
  return fields ?? [{ node }];
}

/** No code of the author's runs. Without `scripts`, whatever is imported stays unknown. */
export function createEvaluator(scripts?: Scripts): Evaluate {
  const known = new WeakMap<ts.Node, Value>();
  let depth = 0;

  function evaluate(wrapped: ts.Node): Value {
    const node = skipWrappers(wrapped);
    let value = known.get(node);
    // Names can refer to each other in a circle, or in a chain longer than calls can be deep.
    if (value || depth > 200) return value ?? { node };
    known.set(node, { node });
    depth += 1;
    value = read(node) ?? { node };
    depth -= 1;
    known.set(node, value);
    return value;
  }

  function read(node: ts.Node): Value | undefined {
    if (ts.isFunctionLike(node)) return { node, fields: [], isFunction: true };
    if (ts.isIdentifier(node)) return readName(node);
    if (ts.isExportSpecifier(node)) return readExport(node.getSourceFile(), node.name.text);
    if (ts.isObjectLiteralExpression(node))
      return { node, fields: mergeFields(node.properties.flatMap(readMember)) };
    if (ts.isPropertyAccessExpression(node)) return readProperty(node);
    return ts.isCallExpression(node) ? readCall(node) : undefined;
  }

  function readMember(member: ts.ObjectLiteralElementLike): Field[] {
    if (ts.isSpreadAssignment(member)) return spreadFields(member.expression, evaluate);
    if (ts.isComputedPropertyName(member.name) || ts.isAccessor(member)) return [{ node: member }];
    const key = member.name.text;
    if (ts.isPropertyAssignment(member)) return [{ key, node: member.initializer }];
    return [{ key, node: ts.isMethodDeclaration(member) ? member : member.name }];
  }

  function readExport(module: ts.SourceFile, name: string): Value | undefined {
    const origin = scripts?.findOrigin(module, name);
    return origin && evaluate(origin.node);
  }

  function readName(name: ts.Identifier): Value | undefined {
    const syntax = name.getSourceFile();
    const definition = findDefinition(syntax, name.text);
    if (!definition) {
      const imported = listImports(syntax).get(name.text);
      const module = imported && scripts?.open(imported.specifier, syntax);
      if (!module) return undefined;
      return imported.name === '*' ? { node: name, module } : readExport(module, imported.name);
    }

    const value = evaluate(definition);
    const assigned = syntax.statements.flatMap((statement): Field[] => {
      const [changed, key, ...deeper] = findChanged(statement) ?? [];
      if (changed !== name.text || (value.layers && key === 'test')) return [];
      const { expression } = statement as ts.ExpressionStatement;
      const isPlain = key && deeper.length === 0 && ts.isBinaryExpression(expression);
      return [isPlain ? { key, node: expression.right } : { node: name }];
    });
    if (assigned.length === 0) return value;
    // What `list.push(…)` or `args.user.name = …` leaves is not known.
    if (assigned.some(({ key }) => !key)) return undefined;
    return { ...value, fields: mergeFields([...(value.fields ?? [{ node: name }]), ...assigned]) };
  }

  function readProperty(node: ts.PropertyAccessExpression): Value | undefined {
    const key = node.name.text;
    const holder = skipWrappers(node.expression);
    if (ts.isPropertyAccessExpression(holder) && key === 'args') {
      const { layers } = evaluate(holder.expression);
      const skipped = holder.name.text === 'input' && layers?.length !== 1 ? 1 : 0;
      const args = layers?.slice(skipped).flatMap((layer) => findField(layer, key) ?? []);
      if (args)
        return { node, fields: mergeFields(args.flatMap((each) => spreadFields(each, evaluate))) };
    }
    const owner = evaluate(holder);
    if (owner.module) return readExport(owner.module, key);
    if (owner.layers) return key === 'input' ? owner.layers.at(-1) : undefined;
    if (!owner.fields) return undefined;
    const last = owner.fields.findLast((field) => field.key === key || field.key === undefined);
    // To spread a property that is missing is to spread nothing.
    if (!last) return key === 'args' ? { node, fields: [] } : undefined;
    return last.key ? evaluate(last.node) : undefined;
  }

  function readCall({
    expression: callee,
    arguments: [first],
  }: ts.CallExpression): Value | undefined {
    const node = callee.parent;
    const input = first ? evaluate(first) : { node, fields: [] };
    if (callee.getText() === 'definePreview') return input;
    if (!ts.isPropertyAccessExpression(callee)) return undefined;
    const method = callee.name.text;
    if (method === 'meta') return { node, layers: [input] };
    const owner = evaluate(callee.expression);
    if (method === 'bind')
      return {
        node: owner.isFunction ? owner.node : callee.expression,
        fields: [],
        isFunction: true,
      };
    const isFactory = owner.layers && (method === 'story' || method === 'extend');
    return isFactory ? { node, layers: [...(owner.layers ?? []), input] } : undefined;
  }

  return evaluate;
}
