import type { Root } from 'mdast';
import { fromMarkdown, type Options } from 'mdast-util-from-markdown';
import { checkCells, checkTreeDepth, limitsSyntax } from '../limits.js';
import { bareUrlSyntax, endBareUrls } from './bare-urls.js';
import { htmlBlockSyntax } from './html-block.js';
import { leftoverSyntax, markerFromMarkdown, markerSyntax } from './marker.js';
import { getStandardSyntax } from './standard.js';

const COLON = 58;

/** What remark plugins add, under the names that they use. */
export interface Syntax {
  /** Then a tag is JSX, and never HTML. */
  isMdx?: boolean;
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
      bareUrlSyntax(source),
      ...added,
      ...(syntax.isMdx ? [] : [htmlBlockSyntax(source)]),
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
