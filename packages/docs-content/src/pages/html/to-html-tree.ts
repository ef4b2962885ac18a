import type { Element, Root as HtmlRoot } from 'hast';
import { raw } from 'hast-util-raw';
import type { Root } from 'mdast';
import { toHast, type State } from 'mdast-util-to-hast';
import { VFile } from 'vfile';
import type { BlockType, NodeOf, Reading } from '../blocks/block-kind.js';
import { BLOCKS } from '../blocks/blocks.js';
import { checkTreeDepth } from '../limits.js';
import { listNodes } from '../list-nodes.js';
import { showFence } from '../plugins/show-fence.js';
import type { Problems } from '../problems.js';
import { balanceTags } from './balance-tags.js';

declare module 'hast' {
  interface ElementData {
    /** What the element stands in for. */
    island?: Reading;
    /** Whether its children are those of that block. */
    holdsBlocks?: boolean;
    /** Properties whose values are translated, each with its message key. */
    labels?: Record<string, string>;
    /** The message key of the element's text. */
    message?: string;
    hasUrls?: true;
  }
}

type IslandNode = NodeOf<BlockType>;

/** Joins Markdown and the author's HTML into one tree, in which each island is an element. */
export async function toHtmlTree(
  tree: Root,
  source: string,
  problems: Problems,
  rehype?: (tree: HtmlRoot) => Promise<HtmlRoot>,
): Promise<HtmlRoot> {
  // JSX may nest what HTML does not allow, which the parser sets right.
  const hasHtml =
    balanceTags(tree, problems) || listNodes(tree).some(({ type }) => type === 'jsxElement');

  // Only attributes survive the HTML parser. An <aside> ends an open <p>, as any block does.
  const placed: IslandNode[] = [];
  const place = (state: State, node: IslandNode): Element => ({
    type: 'element',
    tagName: 'inline' in node && node.inline ? 'span' : 'aside',
    properties: { dataVtIsland: String(placed.push(node) - 1) },
    children: 'children' in node ? state.wrap(state.all(node)) : [],
    position: node.position,
  });
  const handlers = Object.fromEntries([...BLOCKS.keys()].map((type) => [type, place]));
  const converted = toHast(tree, { allowDangerousHtml: true, handlers });

  function findPlaces(root: HtmlRoot): [Element, IslandNode][] {
    checkTreeDepth(root);
    const places: [Element, IslandNode][] = [];
    for (const element of listNodes(root)) {
      if (element.type !== 'element') continue;
      const node = placed[Number(element.properties.dataVtIsland)];
      if (node) places.push([element, node]);
    }
    return places;
  }

  // Without a file, the HTML parser drops the positions.
  let root = (hasHtml ? raw(converted, { file: new VFile(source) }) : converted) as HtmlRoot;
  if (rehype) {
    for (const [element, node] of findPlaces(root)) {
      if (node.type === 'code') showFence(element, node);
    }
    root = await rehype(root);
  }
  await Promise.all(
    findPlaces(root).map(async ([element, node]) => {
      if (!('children' in node)) Object.assign(element, { tagName: 'aside', children: [] });
      const island = await BLOCKS.get(node.type)?.read?.(node, { source, problems });
      element.data = { island, holdsBlocks: 'children' in node };
    }),
  );
  return root;
}
