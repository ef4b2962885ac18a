import type { Nodes } from 'mdast';
import type { MdxJsxFlowElement, MdxJsxTextElement } from 'mdast-util-mdx';
import { isToolModule } from '../code/stand-ins.js';
import { toFields } from '../static/values.js';
import type { Element } from './tool.js';
import { endOf, startOf, type Draft } from './draft.js';
import type { PageScope } from './page-scope.js';

export type JsxNode = MdxJsxFlowElement | MdxJsxTextElement;

export const isJsx = (node: Nodes): node is JsxNode =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

/** Whether a paragraph holds only tags, which MDX then takes for blocks. */
export const isOnlyTags = (node: Nodes): boolean =>
  node.type === 'paragraph' &&
  node.children.every((child) => isJsx(child) || (child.type === 'text' && !child.value.trim()));

/** The tool's name for a tag, unless the page or the site gives the tag a meaning of its own. */
function toToolName(written: string, scope: PageScope): string {
  const [head = '', ...members] = written.split('.');
  const binding = scope.findBinding(head);
  // Many projects wrap Storybook's blocks, under the same names.
  const isWrapper = /(^|\/)\.storybook\//.test(binding?.specifier ?? '');
  if (!binding || !(isWrapper || isToolModule(binding.specifier)))
    return scope.isDeclared(head) ? '' : written;
  if (binding.imported === '*') return members.join('.');
  const fromPath = binding.specifier.replace(/.*\/(.)/, (_, first: string) => first.toUpperCase());
  return [binding.imported === 'default' ? fromPath : binding.imported, ...members].join('.');
}

/** Reads an element and those inside it, and files each under its node. */
export function readElement(
  draft: Draft,
  scope: PageScope,
  node: JsxNode,
  known: Map<JsxNode, Element>,
  parent?: Element,
): Element {
  const textOf = (inner: Nodes): string => {
    if (inner.type === 'mdxFlowExpression' || inner.type === 'mdxTextExpression') {
      const value = scope.valueOf(inner.value);
      return typeof value === 'string' ? value : '';
    }
    if ('children' in inner)
      return inner.children.map(textOf).join(inner.type === 'mdxJsxFlowElement' ? '\n' : '');
    return 'value' in inner ? inner.value : '';
  };
  const readProps = () =>
    node.attributes.flatMap((each): [string, unknown][] => {
      if (each.type !== 'mdxJsxAttribute')
        return Object.entries(toFields(scope.valueOf(`{${each.value}}`)));
      return [
        [
          each.name,
          each.value && typeof each.value === 'object'
            ? scope.valueOf(each.value.value)
            : (each.value ?? true),
        ],
      ];
    });
  let props: Element['props'] | undefined;
  const element: Element = {
    name: toToolName(node.name ?? '', scope),
    get props() {
      return (props ??= Object.fromEntries(readProps()));
    },
    get text() {
      return textOf(node);
    },
    written: draft.text.slice(startOf(node), endOf(node)),
    parent,
    children: [],
    isInline: node.type === 'mdxJsxTextElement',
    findBinding: scope.findBinding,
    draft,
    offset: startOf(node),
  };
  known.set(node, element);
  const inner: Nodes[] = node.children.flatMap((child): Nodes[] =>
    child.type === 'paragraph' ? child.children : [child],
  );
  element.children = inner
    .filter(isJsx)
    .map((child) => readElement(draft, scope, child, known, element));
  return element;
}
