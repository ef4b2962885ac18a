import type { Element, Parents } from 'hast';
import { badgePlan, isAuthorsBadge, textOf } from '../html/elements.js';
import type { Section } from '../parsed-page.js';

const UNREAD = new Set(['script', 'style', 'svg', 'template', 'annotation']);
const INLINE = new Set(
  'a abbr b code del em i ins kbd mark s small span strong sub sup u wbr'.split(' '),
);

const tidy = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Cuts a page at its headings, into plain text. */
export function readSections(
  title: Element | undefined,
  trees: Parents[],
): [Section, ...Section[]] {
  let section: Section = {
    depth: 0,
    id: '',
    title: title ? textOf(title) : '',
    text: '',
    code: '',
  };
  const sections: [Section, ...Section[]] = [section];

  function read(parent: Parents, field: 'title' | 'text' | 'code'): void {
    for (const node of parent.children) {
      if (node.type === 'text') section[field] += node.value;
      if (node.type !== 'element' || UNREAD.has(node.tagName)) continue;
      const { tagName, properties, data } = node;
      const plan = badgePlan(node);
      if (plan && field === 'title') section.plan = plan;

      if (/^h[1-6]$/.test(tagName) && properties.id) {
        section = {
          depth: Number(tagName[1]),
          id: String(properties.id),
          title: '',
          text: '',
          code: '',
        };
        sections.push(section);
        read(node, 'title');
        continue;
      }
      const block = data?.island?.block;
      if (block?.type === 'directive') (section.directives ??= []).push(block.index);
      const { text, code } = data?.island?.search ?? {};
      if (text) section.text += ` ${text}`;
      if (code) section.code += ` ${code}`;
      const isBadge = isAuthorsBadge(node);
      const inner = tagName === 'pre' ? 'code' : isBadge ? 'text' : field;
      const gap = INLINE.has(tagName) && !isBadge ? '' : ' ';
      section[inner] += gap;
      read(node, inner);
      section[inner] += gap;
    }
  }

  for (const tree of trees) {
    read(tree, 'text');
    section.text += ' ';
  }
  for (const each of sections) {
    for (const name of ['title', 'text', 'code'] as const) each[name] = tidy(each[name]);
  }
  return sections;
}
