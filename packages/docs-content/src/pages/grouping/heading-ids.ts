import type { Root } from 'mdast';
import { listNodes } from '../list-nodes.js';
import { lineOf, type Problems } from '../problems.js';

/** Moves the `{#id}` at the end of a heading's text into its properties. */
export function readHeadingIds(tree: Root, source: string, problems: Problems): void {
  for (const heading of listNodes(tree)) {
    if (heading.type !== 'heading') continue;
    for (const text of heading.children) {
      if (text.type !== 'text') continue;
      const match = /\{#([^{}]*)\}\s*$/.exec(text.value);
      const written = source.slice(text.position?.start.offset, text.position?.end.offset);
      // An escape or a character reference makes it text.
      if (!match || !/(?<!\\)\{#[^{}]*(?<!\\)\}\s*$/.test(written)) continue;

      const id = (match[1] ?? '').trim();
      text.value = text.value.slice(0, match.index).trimEnd();
      if (/^[^\s#]+$/.test(id)) {
        heading.data = { hProperties: { id } };
      } else {
        problems.error(
          'id',
          lineOf(heading),
          `"${id}" cannot be the id of a heading.`,
          'Write one word, with hyphens for spaces: {#getting-started}.',
        );
      }
    }
  }
}
