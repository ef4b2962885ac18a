import type { Element, ElementContent, Root as HtmlRoot } from 'hast';
import { raw } from 'hast-util-raw';
import type { Node, Root } from 'mdast';
import { toHast, type State } from 'mdast-util-to-hast';
import { visit } from 'unist-util-visit';
import { VFile } from 'vfile';
import { compileFence, compileTabs, reportUnclosedFence } from '../blocks/code.js';
import type { Callout } from '../blocks/nodes.js';
import { checkTreeDepth } from '../limits.js';
import type { Island } from '../parsed-page.js';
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

/** Joins Markdown and the author's HTML into one tree, in which each island is an element. */
export async function toHtmlTree(
  tree: Root,
  source: string,
  problems: Problems,
): Promise<HtmlRoot> {
  const hasHtml = balanceTags(tree, problems);
  const islands = await compileIslands(tree, source, problems);

  // Only attributes survive the HTML parser. An <aside> ends an open <p>, as any block does.
  const placed: (Island | undefined)[] = [];
  const place = (node: Node, children: ElementContent[] = []): Element => ({
    type: 'element',
    tagName: 'aside',
    properties: { dataVtIsland: String(placed.push(islands.get(node)) - 1) },
    children,
    position: node.position,
  });
  const leaf = (_: State, node: Node) => place(node);
  const converted = toHast(tree, {
    allowDangerousHtml: true,
    handlers: {
      code: leaf,
      tabs: leaf,
      directive: leaf,
      callout: (state, node: Callout) => place(node, state.wrap(state.all(node))),
    },
  });

  // Without a file, the HTML parser drops the positions.
  const root = (hasHtml ? raw(converted, { file: new VFile(source) }) : converted) as HtmlRoot;
  checkTreeDepth(root);
  visit(root, 'element', (element) => {
    const island = placed[Number(element.properties.dataVtIsland)];
    if (island) element.data = { island };
  });
  return root;
}

async function compileIslands(tree: Root, source: string, problems: Problems) {
  const pending = new Map<Node, Island | Promise<Island>>();
  visit(tree, (node) => {
    if (node.type === 'code') {
      reportUnclosedFence(node, source, problems);
      pending.set(node, compileFence(node, problems));
    } else if (node.type === 'tabs') {
      pending.set(node, compileTabs(node, problems));
    } else if (node.type === 'directive') {
      pending.set(node, { type: 'directive', index: node.index });
    } else if (node.type === 'callout') {
      const { kind, title } = node;
      pending.set(node, { type: 'callout', kind, ...(title && { title }) });
    }
  });
  return new Map(
    await Promise.all([...pending].map(async ([node, island]) => [node, await island] as const)),
  );
}
