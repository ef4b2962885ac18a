import type { Expression, Program } from 'estree-jsx';
import type { Node, RootContent } from 'mdast';
import type {
  MdxFlowExpression,
  MdxJsxFlowElement,
  MdxJsxTextElement,
  MdxTextExpression,
} from 'mdast-util-mdx';

export type Tag = MdxJsxFlowElement | MdxJsxTextElement;
export type Braces = MdxFlowExpression | MdxTextExpression;
/** Whatever holds JavaScript: braces, an attribute's value, or imports and exports. */
export interface HasCode {
  value: string;
  data?: { estree?: Program | null };
}

/** An HTML element that is written as JSX, with constant props. */
export interface JsxElement extends Node {
  type: 'jsxElement';
  children: RootContent[];
}

declare module 'mdast' {
  interface RootContentMap {
    jsxElement: JsxElement;
  }
}

export const isTag = (node: RootContent): node is Tag =>
  node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';

export const isBraces = (node: RootContent): node is Braces =>
  node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression';

export const isSpace = (node: RootContent): boolean => node.type === 'text' && !node.value.trim();

/** As in JSX, a name is a component's if it has a capital or a dot. */
export const isHtmlName = (name: string): boolean =>
  /^[a-z][^.]*$/.test(name) || name.includes('-');

/** Nothing for braces that are empty, or hold only a comment. */
export function expressionOf({ data }: HasCode): Expression | undefined {
  const [statement] = data?.estree?.body ?? [];
  return statement?.type === 'ExpressionStatement' ? statement.expression : undefined;
}
