import type { Root, RootContent } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { checkCells, checkTreeDepth, limitsSyntax } from '../limits.js';
import { listNodes } from '../list-nodes.js';
import { htmlBlockSyntax } from './html-block.js';
import { leftoverSyntax, markerFromMarkdown, markerSyntax } from './marker.js';
import { getStandardSyntax } from './standard.js';

const COLON = 58;

/** What remark plugins add, under the names that they use. */
export interface Syntax {
  micromarkExtensions?: Options['extensions'];
  fromMarkdownExtensions?: Options['mdastExtensions'];
}

export function parseMarkdown(source: string, syntax: Syntax = {}): Root {
  const added = syntax.micromarkExtensions ?? [];
  const sharesColons = added.some(({ flow }) => flow?.[COLON]);
  const standard = getStandardSyntax(source);
  // A later extension is tried first.
  const tree = fromMarkdown(source, {
    extensions: [
      ...standard.extensions,
      ...(sharesColons ? [leftoverSyntax(source)] : []),
      ...added,
      htmlBlockSyntax(source),
      markerSyntax(source, sharesColons),
      limitsSyntax(source),
    ],
    // The depth is checked first, because the other transforms recurse.
    mdastExtensions: [
      { transforms: [checkTreeDepth, checkCells] },
      ...standard.mdastExtensions,
      markerFromMarkdown,
      ...(syntax.fromMarkdownExtensions ?? []),
    ],
  });
  endBareUrls(tree, source);
  return tree;
}

/** Chinese puts no space after a URL, so a bare one ends at full-width punctuation. */
function endBareUrls(tree: Root, source: string): void {
  for (const parent of listNodes(tree)) {
    if (!('children' in parent)) continue;
    const siblings: RootContent[] = parent.children;
    for (const [index, link] of siblings.entries()) {
      if (link.type !== 'link') continue;
      const [text] = link.children;
      const isBare = !/[[<]/.test(source.charAt(link.position?.start.offset ?? -1));
      if (!isBare || text?.type !== 'text') continue;
      const end = text.value.search(/[，。、；：！？（）「」“”]/);
      if (end === -1) continue;
      const rest = text.value.slice(end);
      text.value = text.value.slice(0, end);
      link.url = link.url.slice(0, -rest.length);
      siblings.splice(index + 1, 0, { type: 'text', value: rest });
    }
  }
}
