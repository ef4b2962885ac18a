import type { Element } from 'hast';
import type { Html } from 'mdast';
import { visit } from 'unist-util-visit';
import { hasClass, textOf } from '../html/elements.js';

/** A formula that KaTeX has drawn, as the TeX that it was written in. */
export function describeFormula(element: Element): Html | undefined {
  const fence = hasClass(element, 'katex-display') ? '$$' : hasClass(element, 'katex') && '$';
  if (!fence) return undefined;
  let formula: Html | undefined;
  visit(element, 'element', (node) => {
    if (node.tagName !== 'annotation') return;
    formula = { type: 'html', value: fence + textOf({ ...node, tagName: 'span' }) + fence };
  });
  return formula;
}
