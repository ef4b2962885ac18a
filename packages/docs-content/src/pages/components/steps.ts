import type { List, RootContent } from 'mdast';
import { defineComponent, part, type Component, type Part } from './define-component.js';

const isNumbered = (node: RootContent): node is List => node.type === 'list' && !!node.ordered;

function fromList(list: List): List {
  const start = list.start ?? 1;
  const hProperties = {
    className: ['vt-steps'],
    // Safari does not announce a list that has no markers of its own.
    role: 'list',
    ...(start !== 1 && { style: `counter-reset:vt-step ${start - 1}` }),
  };
  return { ...list, data: { hProperties } };
}

/** Each heading of this level, or a higher one, starts a step. */
function fromHeadings(nodes: RootContent[], depth: number): RootContent[] {
  const before: RootContent[] = [];
  const steps: Part[] = [];
  for (const node of nodes) {
    if (node.type === 'heading' && node.depth <= depth) steps.push(part('div', {}));
    (steps.at(-1)?.children ?? before).push(node);
  }
  return [...before, part('div', { className: ['vt-steps'] }, steps)];
}

export const Steps: Component = defineComponent({
  props: {},
  example: '<Steps>',
  build(_, { children, fail }) {
    const first = children.find((node) => node.type === 'heading' || isNumbered(node));
    if (!first) {
      fail(
        'Steps holds no numbered list and no headings.',
        'Start each step with "1." or with a heading, such as "### Install".',
      );
    }
    if (first?.type === 'heading') return fromHeadings(children, first.depth);
    return children.map((node) => (isNumbered(node) ? fromList(node) : node));
  },
});
