import type { Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { toText } from '../static/values.js';
import { startOf, type Draft } from './draft.js';

/** We take a `#` heading for the title. Where such headings are sections under another title, they become `##`. */
export function keepTitle(draft: Draft, { children }: Root): void {
  const title = toText(draft.page.data.title);
  const headings = children.filter((node) => node.type === 'heading' && node.depth === 1);
  const [first] = headings;
  if (!title || !first || toString(first) === title) return;
  const opening = children.find(({ type }) => /^(heading|paragraph|list|code|table)$/.test(type));
  if (first === opening && headings.length === 1) return;
  for (const start of headings.map(startOf))
    if (draft.text[start] === '#') draft.edits.push({ start, end: start + 1, text: '##' });
}
