import { isOutsideUrl } from '@vitrine/docs-core';
import type { Heading, RootContent } from 'mdast';
import { readMarkdown } from '../../base/write-markdown.js';
import { listNodes } from '../list-nodes.js';

/**
 * What a comment or a parameter says of a story, to go under a heading of this depth. It was written
 * for Storybook, so a tag in it stays text, and so do a link and an image that lead somewhere in there.
 */
export function readDescription(markdown: string | undefined, depth: number): RootContent[] {
  const text = markdown?.replace(/\{@link(?:code|plain)?\s+([^\s|}]+)[^}]*\}/g, '`$1`');
  const children = readMarkdown(text);
  for (const parent of listNodes({ type: 'root', children })) {
    if (!('children' in parent)) continue;
    const holdsBlocks = /^(root|blockquote|listItem|footnoteDefinition)$/.test(parent.type);
    const siblings: RootContent[] = parent.children;
    const kept = siblings.flatMap((node): RootContent[] => {
      if (node.type === 'heading') node.depth = Math.min(depth + 1, 6) as Heading['depth'];
      if (node.type === 'html')
        return [
          holdsBlocks
            ? { type: 'code', lang: 'html', value: node.value }
            : { type: 'inlineCode', value: node.value },
        ];
      if (node.type === 'code') node.meta = undefined;
      if (node.type === 'link' && /^\/?\?path=/.test(node.url)) return node.children;
      if (node.type === 'image' && !isOutsideUrl(node.url))
        return [{ type: 'text', value: node.alt ?? '' }];
      return [node];
    });
    siblings.splice(0, siblings.length, ...kept);
  }
  return children;
}
