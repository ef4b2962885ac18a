import type { Plan } from '@vitrine/docs-core';
import type { Element, ElementContent, Nodes, Properties } from 'hast';

export function createElement(
  tagName: string,
  properties: Properties,
  data: Element['data'],
  children: ElementContent[] = [],
): Element {
  return { type: 'element', tagName, properties, data, children };
}

export function hasClass({ properties }: Element, name: string): boolean {
  return Array.isArray(properties.className) && properties.className.includes(name);
}

export function isBlank(node: Nodes): boolean {
  return node.type === 'text' && !/[^ \t\n]/.test(node.value);
}

/** The plan of a badge, or of a link that holds only a badge. */
export function badgePlan(node: Nodes): Plan | undefined {
  if (node.type !== 'element') return undefined;
  const plan = node.properties.dataBadge;
  if (plan === 'pro' || plan === 'premium') return plan;
  const [only, other] = node.children.filter((child) => !isBlank(child));
  return node.tagName === 'a' && only && !other ? badgePlan(only) : undefined;
}

/** Whether it is a `<Badge>`, which has the author's words, unlike that of a plan. */
export function isAuthorsBadge(element: Element): boolean {
  return 'dataKind' in element.properties && hasClass(element, 'vt-badge');
}

/** The words of an element on one line, without badges, footnote numbers or a formula's other forms. */
export function textOf(element: Element): string {
  const read = (node: ElementContent): string => {
    if (node.type !== 'element') return node.type === 'text' ? node.value : '';
    if (node.tagName === 'br') return ' ';
    const isUnread =
      'dataFootnoteRef' in node.properties ||
      node.tagName === 'annotation' ||
      isAuthorsBadge(node) ||
      hasClass(node, 'katex-html');
    return isUnread ? '' : node.children.map(read).join('');
  };
  return read(element)
    .replace(/[ \t\n]+/g, ' ')
    .trim();
}
