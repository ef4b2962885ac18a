import type { Properties } from 'hast';
import type { Node, RootContent } from 'mdast';
import type { Directive } from '../../base/directive.js';
import { lineOf, type Problems } from '../problems.js';
import type { PageComponent } from './component-node.js';
import { readProps, type PropsOf, type Shape } from './props.js';

/** An HTML element of a component, whose children are still Markdown. */
export interface Part extends Node {
  type: 'part';
  data: { hName: string; hProperties: Properties };
  children: RootContent[];
}

declare module 'mdast' {
  interface RootContentMap {
    part: Part;
  }
}

export function part(tag: string, properties: Properties, children: RootContent[] = []): Part {
  return { type: 'part', data: { hName: tag, hProperties: properties }, children };
}

export function isPart(node: RootContent | undefined, className: string): node is Part {
  return node?.type === 'part' && String(node.data.hProperties.className) === className;
}

/** Where a component stands. */
export interface Place {
  problems: Problems;
  directives: Directive[];
  /** The component that it is directly in. */
  parent?: string;
  /** The level of the last heading above it. */
  headingDepth: number;
}

/** Gives the nodes that stand for a component, whose children have been read. */
export type Component = (node: PageComponent, place: Place) => RootContent[];

interface Use extends Place {
  children: RootContent[];
  line: number;
  /** Reports a mistake in the component, or in one of its children. */
  fail(message: string, hint: string, at?: Node): void;
}

export function defineComponent<Props extends Shape>(definition: {
  props: Props;
  /** For the hint of a mistake in its props. */
  example: string;
  build(props: PropsOf<Props>, use: Use): RootContent[];
}): Component {
  return (node, place) => {
    const { problems } = place;
    const line = lineOf(node);
    const props = readProps(node, definition.props, definition.example, problems);
    const built = definition.build(props, {
      ...place,
      children: node.children,
      line,
      fail: (message, hint, at = node) =>
        problems.error('component', lineOf(at, line), message, hint),
    });
    for (const each of built) locate(each, node.position);
    return built;
  };
}

/** A broken link or image among a component's props is then reported on its line. */
function locate(node: RootContent, position: Node['position']): void {
  if (node.position) return;
  node.position = position;
  if (node.type === 'part') for (const child of node.children) locate(child, position);
}

export function isProseBlock({ type }: RootContent): boolean {
  return ['paragraph', 'heading', 'list', 'code', 'table', 'blockquote'].includes(type);
}

/** The nodes that show something: not white space, nor a comment. */
export function listShown(nodes: RootContent[]): RootContent[] {
  return nodes.filter((node) =>
    node.type === 'html'
      ? node.value.replace(/<!--.*?-->/gs, '').trim()
      : node.type !== 'text' || node.value.trim(),
  );
}
