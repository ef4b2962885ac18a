import type { Element } from 'hast';
import type { Code } from 'mdast';

/**
 * Makes a fence's placeholder look as rehype plugins expect a fence to, so that one for diagrams or
 * maths can take it over. A fence that they leave in place is compiled as usual.
 */
export function showFence(placeholder: Element, { lang, meta, value, position }: Code): void {
  placeholder.tagName = 'pre';
  placeholder.children = [
    {
      type: 'element',
      tagName: 'code',
      properties: lang ? { className: [`language-${lang}`] } : {},
      children: [{ type: 'text', value: value && `${value}\n` }],
      position,
      ...(meta && { data: { meta } }),
    },
  ];
}
