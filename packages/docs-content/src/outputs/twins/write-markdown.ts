import type { RootContent, Text } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';

/** One line of text, which stays text whatever signs it holds. */
export function toText(value: string): Text {
  return { type: 'text', value: value.replace(/\s+/g, ' ') };
}

export function writeMarkdown(children: RootContent[]): string {
  // Aligned, every row of a table would be padded to its longest description.
  const extensions = [gfmToMarkdown({ tablePipeAlign: false })];
  return toMarkdown({ type: 'root', children }, { bullet: '-', rule: '-', extensions });
}
