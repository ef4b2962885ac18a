import type { ApiSectionKind } from '@vitrine/docs-core';
import type { ApiTableOptions } from '../../base/directive.js';
import { defineComponent, listShown, part, type Component } from './define-component.js';
import { oneOf, text } from './props.js';

const SECTIONS: ApiSectionKind[] = [
  'props',
  'inherited',
  'slots',
  'classes',
  'dataAttributes',
  'cssVariables',
  'overloads',
  'typeParameters',
  'parameters',
  'returns',
  'properties',
  'methods',
  'members',
  'union',
  'definition',
];

/** The export is looked up later, as a page is parsed and cached apart from the library. */
export const ApiTable: Component = defineComponent({
  props: { name: text, section: oneOf(new Map(SECTIONS.map((kind) => [kind, kind]))).optional() },
  example: '<ApiTable name="Button" />, or {{"api": "Button"}}',
  build({ name, section }, { children, directives, headingDepth, line, fail }) {
    if (listShown(children).length > 0) {
      fail('An ApiTable holds no text.', 'Move the text outside: <ApiTable name="Button" />.');
    }
    if (!name) return [];
    const depth = Math.min(headingDepth + 1, 6) as ApiTableOptions['depth'];
    const options = { depth, ...(section && { section }) } satisfies ApiTableOptions;
    const index = directives.push({ kind: 'api', target: name, name, id: '', options, line }) - 1;
    return [part('div', { className: ['vt-api-table'] }, [{ type: 'api', index }])];
  },
});
