import { KINDS } from '../syntax/callout-kinds.js';
import { defineComponent, type Component } from './define-component.js';
import { oneOf, text } from './props.js';

export const Callout: Component = defineComponent({
  props: { type: oneOf(KINDS).optional(), title: text.optional() },
  example: '<Callout type="warning" title="Before you start">',
  build: ({ type = 'info', title }, { children }) => [
    { type: 'callout', kind: type, ...(title && { title }), children },
  ],
});
