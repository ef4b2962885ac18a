import type { Element, Parents, RootContent } from 'hast';
import { nameApiLink } from './api-links.js';
import { createElement, hasClass, isBlank } from './elements.js';

/** Gives badges, tables, tasks and footnotes their final markup, and drops what shows nothing. */
export function decorate(parent: Parents): void {
  const children: RootContent[] = parent.children;
  parent.children = children.flatMap((node): RootContent[] => {
    if (node.type === 'comment') return [];
    if (node.type !== 'element') return [node];
    decorate(node);
    return decorateElement(node, parent);
  });
}

function decorateElement(element: Element, parent: Parents): RootContent[] {
  const { tagName, properties, children } = element;

  const plan = ['pro', 'premium'].find((name) => hasClass(element, `plan-${name}`));
  if (tagName === 'span' && plan) {
    const description = `badge.${plan}Description`;
    return [
      createElement(
        'span',
        { className: ['vt-badge'], dataBadge: plan, role: 'img' },
        { labels: { ariaLabel: description, title: description }, message: `badge.${plan}` },
      ),
    ];
  }

  if (tagName === 'table') {
    const labels = { ariaLabel: 'page.table' };
    // The empty label holds its place among the attributes.
    const wrapper = { className: ['vt-table'], role: 'group', ariaLabel: '', tabIndex: 0 };
    return [createElement('div', wrapper, { labels }, [element])];
  }

  // The HTML parser leaves one behind where a block element ends a paragraph early.
  if (tagName === 'p' && children.every(isBlank) && Object.keys(properties).length === 0) return [];

  if (tagName === 'a') nameApiLink(element);
  if (tagName === 'img') {
    properties.loading ??= 'lazy';
    properties.decoding ??= 'async';
  } else if (tagName === 'li' && hasClass(element, 'task-list-item')) {
    labelCheckbox(element);
  } else if ('dataFootnoteBackref' in properties) {
    element.data = { labels: { ariaLabel: 'page.backToReference' } };
  } else if ('dataFootnoteRef' in properties) {
    delete properties.ariaDescribedBy;
  } else if (properties.id === 'footnote-label' && parent.type === 'element') {
    // The section takes the name, so that the page's outline has only the author's headings.
    parent.data = { labels: { ariaLabel: 'page.footnotes' } };
    return [];
  }
  return [element];
}

function labelCheckbox(item: Element): void {
  const first = item.children.find((child) => child.type === 'element');
  if (first?.tagName === 'p') labelCheckbox(first);
  if (first?.tagName !== 'input') return;
  first.data = {
    labels: { ariaLabel: first.properties.checked ? 'page.taskDone' : 'page.taskToDo' },
  };
}
