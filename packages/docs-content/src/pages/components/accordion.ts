import type { RootContent } from 'mdast';
import { defineComponent, isPart, listShown, part, type Component } from './define-component.js';
import { flag, text } from './props.js';

export const Accordion: Component = defineComponent({
  props: {
    title: text,
    open: flag.optional(),
    id: text.refine((id) => /^[^\s#]+$/.test(id), 'one word, with hyphens for spaces').optional(),
  },
  example: '<Accordion title="Is it accessible?" open>',
  build: ({ title = '', open, id }, { children }) => [
    part('div', { className: ['vt-accordion'] }, [
      part('details', { id, open }, [
        part('summary', {}, [{ type: 'text', value: title }]),
        ...children,
      ]),
    ]),
  ],
});

/** Puts neighbours in one frame. CSS cannot, as one that holds code is a block apart from prose. */
export function joinAccordions(nodes: RootContent[]): RootContent[] {
  let last: RootContent | undefined;
  return nodes.filter((node) => {
    if (isPart(node, 'vt-accordion') && isPart(last, 'vt-accordion')) {
      last.children.push(...node.children);
      return false;
    }
    if (listShown([node]).length > 0) last = node;
    return true;
  });
}
