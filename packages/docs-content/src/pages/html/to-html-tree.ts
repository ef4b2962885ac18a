import type { Element, ElementContent, Root as HtmlRoot } from 'hast';
import { raw } from 'hast-util-raw';
import type { Code, Root } from 'mdast';
import { toHast, type State } from 'mdast-util-to-hast';
import { VFile } from 'vfile';
import { compileFence, compileTabs, reportUnclosedFence } from '../blocks/code.js';
import type { Callout, DirectiveUse, Tabs } from '../blocks/nodes.js';
import { checkTreeDepth } from '../limits.js';
import { listNodes } from '../list-nodes.js';
import type { Island } from '../parsed-page.js';
import { showFence } from '../plugins/show-fence.js';
import type { Problems } from '../problems.js';
import { balanceTags } from './balance-tags.js';

declare module 'hast' {
  interface ElementData {
    /** What the element stands in for. */
    island?: Island;
    /** Properties whose values are translated, each with its message key. */
    labels?: Record<string, string>;
    /** The message key of the element's text. */
    message?: string;
    hasUrls?: true;
  }
}

type IslandNode = Code | Tabs | DirectiveUse | Callout;

/** Joins Markdown and the author's HTML into one tree, in which each island is an element. */
export async function toHtmlTree(
  tree: Root,
  source: string,
  problems: Problems,
  rehype?: (tree: HtmlRoot) => Promise<HtmlRoot>,
): Promise<HtmlRoot> {
  const hasHtml = balanceTags(tree, problems);

  // Only attributes survive the HTML parser. An <aside> ends an open <p>, as any block does.
  const placed: IslandNode[] = [];
  const place = (node: IslandNode, children: ElementContent[] = []): Element => ({
    type: 'element',
    tagName: 'aside',
    properties: { dataVtIsland: String(placed.push(node) - 1) },
    children,
    position: node.position,
  });
  const leaf = (_: State, node: IslandNode) => place(node);
  const converted = toHast(tree, {
    allowDangerousHtml: true,
    handlers: {
      code: leaf,
      tabs: leaf,
      directive: leaf,
      callout: (state, node: Callout) => place(node, state.wrap(state.all(node))),
    },
  });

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
      if (node.type !== 'callout') Object.assign(element, { tagName: 'aside', children: [] });
      element.data = { island: await compileIsland(node, source, problems) };
    }),
  );
  return root;
}

async function compileIsland(
  node: IslandNode,
  source: string,
  problems: Problems,
): Promise<Island> {
  switch (node.type) {
    case 'code':
      reportUnclosedFence(node, source, problems);
      return compileFence(node, problems);
    case 'tabs':
      return compileTabs(node, problems);
    case 'directive':
      return { type: 'directive', index: node.index };
    case 'callout':
      return { type: 'callout', kind: node.kind, ...(node.title && { title: node.title }) };
  }
}
