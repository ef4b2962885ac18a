import type { Code, Root } from 'mdast';
import { listNodes } from '../list-nodes.js';
import type { Fence } from '../parsed-page.js';
import { lineOf, type Problems } from '../problems.js';
import { optionsOf } from './code.js';
import { cutHiddenLines } from './cut-lines.js';
import { removeWords } from './fence-options.js';

declare module 'mdast' {
  interface CodeData {
    /** Set on the code of a file that the page includes, which is shown as it is. */
    isIncluded?: true;
  }
}

const EXTENSIONS = new Map<string, Fence['extension']>([
  ['ts', 'ts'],
  ['typescript', 'ts'],
  ['tsx', 'tsx'],
]);

/** Lists a page's fences as they are written. In the tree, it leaves what the reader sees of each. */
export function readFences(tree: Root, problems: Problems): Fence[] {
  return listNodes(tree).flatMap((node) =>
    node.type === 'code' && !node.data?.isIncluded ? readFence(node, problems) : [],
  );
}

function readFence(node: Code, problems: Problems): Fence {
  const { language, title, words } = optionsOf(node);
  const fence = { ...problems.locate(lineOf(node)), code: node.value, ...(title && { title }) };
  const extension = EXTENSIONS.get(language);
  // A demo runs whole, and is checked as a demo.
  if (!extension || words.includes('demo')) return fence;

  node.value = cutHiddenLines(node.value, (line, message, hint) =>
    problems.warn('code-block', lineOf(node) + line, message, hint),
  );
  node.meta &&= removeWords(node.meta, ['nocheck', 'isolated']);
  if (words.includes('nocheck')) return fence;
  return { ...fence, extension, ...(words.includes('isolated') && { isIsolated: true }) };
}
