import type { Root } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { visit } from 'unist-util-visit';
import { checkCells, checkTreeDepth, limitsSyntax } from '../limits.js';
import { htmlBlockSyntax } from './html-block.js';
import { markerFromMarkdown, markerSyntax } from './marker.js';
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
  visit(tree, 'link', (link, index = 0, parent) => {
    const [text] = link.children;
    const isBare = !/[[<]/.test(source.charAt(link.position?.start.offset ?? -1));
    if (!isBare || text?.type !== 'text') return;
    const end = text.value.search(/[，。、；：！？（）「」“”]/);
    if (end === -1) return;
    const rest = text.value.slice(end);
    text.value = text.value.slice(0, end);
    link.url = link.url.slice(0, -rest.length);
    parent?.children.splice(index + 1, 0, { type: 'text', value: rest });
  });
}
