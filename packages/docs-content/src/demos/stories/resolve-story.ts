import ts from 'typescript';
import { skipWrappers } from '../../modules/syntax/top-level.js';
import { expandBorrowedArgs } from './borrowed-args.js';
import { readConstant, valueAt, type JsonObject } from './constants.js';
import { createPortableTest, listNamesIn, print, printEdited } from './print.js';
import { readMerged, type Story, type StoryFile } from './read-stories.js';
import {
  findField,
  mergeFields,
  spreadFields,
  type Evaluate,
  type Field,
  type Value,
} from './values.js';
import type { Arg } from './write-jsx.js';

export interface Decorator {
  /** As the story writes it. */
  code: string;
  /** What that stands for, wherever it is. */
  definition: ts.Node;
  /** Whether the definition is a function that can be written into the story's file. */
  isAtHand: boolean;
}

/** A story with its meta merged in, as code that is valid in its file. */
export interface ResolvedStory {
  /** A function of the args and the context. */
  render: string;
  args: Arg[];
  /** The innermost first. */
  decorators: Decorator[];
  /** Without `docs`. */
  parameters: Arg[];
  globals: Arg[];
}

/** The fields of an annotation such as `args`, over all of a story's layers. */
export function listMerged({ layers }: Story, key: string, evaluate: Evaluate): Field[] {
  const nodes = layers.flatMap((layer) => findField(layer, key) ?? []);
  return mergeFields(nodes.flatMap((node) => spreadFields(node, evaluate)));
}

const isKnown = ({ fields }: Value) => fields?.every(({ key }) => key !== undefined);

export const hasNothingToShow = ({ layers }: Story): boolean =>
  layers.every(
    (each) =>
      isKnown(each) &&
      !each.isFunction &&
      !findField(each, 'render') &&
      !findField(each, 'component'),
  );

/** A render that shows a component, or calls a function, that is defined elsewhere. */
function renderBy(code: string, isComponent: boolean): string {
  if (/^([A-Z][\w$]*|[\w$]+(\.[\w$]+)+)$/.test(code)) return `(args) => <${code} {...args} />`;
  if (!isComponent) return `(args) => (${code})(args)`;
  const tag = /^["']([a-z][\w-]*)["']$/.exec(code)?.[1];
  if (tag) return `(args) => <${tag} {...args} />`;
  return `(args) => { const Component = ${code};\nreturn <Component {...args} />; }`;
}

/** Nothing when only running the file could tell, as for a story that a function makes. */
export function resolveStory(
  { syntax }: StoryFile,
  story: Story,
  previewArgs: JsonObject,
  evaluate: Evaluate,
): ResolvedStory | undefined {
  const { layers, exported } = story;
  if (!layers.every(isKnown)) return undefined;
  const isPortable = createPortableTest(syntax);
  const needed: ts.Node[] = [];
  const take = (node: ts.Node) => (needed.push(node), print(node));
  const last = (key: string) => layers.flatMap((layer) => findField(layer, key) ?? []).at(-1);

  function toArg({ key, node }: Field): Arg {
    if (key === undefined)
      return { code: (ts.isObjectLiteralElement(node) ? '' : '...') + take(node) };
    // `label: Primary.args.label` would bring the other story along.
    const { node: value } = evaluate(node);
    const isBorrowed =
      /\.args\b/.test(node.getText()) && ts.isPropertyAccessExpression(skipWrappers(node));
    return { key, code: take(isBorrowed && isPortable(value) ? value : node) };
  }
  function listArgs(key: string): Arg[] {
    const nodes = layers.flatMap((layer) => findField(layer, key) ?? []);
    return nodes.flatMap((node) => {
      const fields = spreadFields(node, evaluate).filter(
        (each) => key === 'args' || each.key !== 'docs',
      );
      return (fields.every((each) => isPortable(each.node)) ? fields : [{ node }]).map(toArg);
    });
  }

  function readRender(): string | undefined {
    if ('specifier' in exported && layers.at(-1)?.isFunction)
      return renderBy(story.exportName, false);
    const own = layers.findLast((layer) => layer.isFunction || findField(layer, 'render'));
    const written = own && (own.isFunction ? own.node : findField(own, 'render'));
    if (!written) {
      const component = last('component');
      return component && renderBy(take(skipWrappers(component)), true);
    }
    const { node } = evaluate(written);
    // A render that calls itself needs its name and its parameters.
    if (ts.isFunctionExpression(node) && listNamesIn(print(node)).includes(node.name?.text ?? ''))
      return undefined;
    if (ts.isFunctionLike(node) && node.getSourceFile() === syntax)
      return printEdited(node, expandBorrowedArgs(node, evaluate, isPortable));
    if (ts.isFunctionLike(written)) return isPortable(written) ? print(written) : undefined;
    return renderBy(take(written), false);
  }

  function listDecorators(list: ts.Node, depth = 0): Decorator[] {
    const { node } = evaluate(list);
    if (ts.isArrayLiteralExpression(node) && node.getSourceFile() === syntax && depth < 10) {
      return node.elements.flatMap((each) =>
        listDecorators(ts.isSpreadElement(each) ? each.expression : each, depth + 1),
      );
    }
    const isOne = ts.isFunctionLike(node) || ts.isArrayLiteralExpression(list.parent);
    const isList = ts.isArrayLiteralExpression(node) || ts.isSpreadElement(list.parent);
    const code = isOne ? take(list) : isList ? `...${take(list)}` : `...[${take(list)}].flat()`;
    return [{ code, definition: node, isAtHand: ts.isFunctionLike(node) && isPortable(node) }];
  }

  const argTypes = readMerged(layers, 'argTypes', evaluate);
  const actions = Object.entries(argTypes).flatMap(([key, type]) => {
    const name = valueAt(type, 'action');
    const label = JSON.stringify(name === true ? key : name);
    return name ? { key, code: `(...values) => console.log(${label}, ...values)` } : [];
  });
  const given = listMerged(story, 'args', evaluate);
  const types = listMerged(story, 'argTypes', evaluate);
  const mapped = given.flatMap(({ key, node }) => {
    const type = types.find((each) => each.key === key);
    const mapping = key && type && findField(evaluate(type.node), 'mapping');
    const value = readConstant(node, evaluate);
    if (!mapping || value === undefined) return [];
    const target = findField(evaluate(mapping), String(value));
    if (target && isPortable(target)) return { key, code: print(target) };
    return target || !evaluate(mapping).fields
      ? { key, code: `(${take(mapping)})[${JSON.stringify(value)}] ?? ${print(node)}` }
      : [];
  });
  const shared = Object.entries(previewArgs).map(([key, value]) => ({
    key,
    code: JSON.stringify(value),
  }));
  const own = [...shared, ...listArgs('args'), ...mapped];

  const resolved = {
    args: mergeFields([
      ...actions.filter(({ key }) => !own.some((arg) => arg.key === key)),
      ...own,
    ]),
    decorators: layers
      .flatMap((layer) => findField(layer, 'decorators') ?? [])
      .reverse()
      .flatMap((list) => listDecorators(list)),
    parameters: mergeFields(listArgs('parameters')),
    globals: mergeFields(listArgs('globals')),
  };
  const render = readRender();
  return render && needed.every(isPortable) ? { ...resolved, render } : undefined;
}
