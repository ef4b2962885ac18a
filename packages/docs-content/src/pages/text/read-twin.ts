import { isOutsideUrl } from '@vitrine/docs-core';
import type { Element, RootContent as HtmlContent } from 'hast';
import { defaultHandlers, toMdast, type Handle } from 'hast-util-to-mdast';
import type { RootContent } from 'mdast';
import { writeMarkdown } from '../../base/write-markdown.js';
import type { Reading } from '../blocks/block-kind.js';
import { isApiLink } from '../html/api-links.js';
import { createElement, hasClass, isBlank } from '../html/elements.js';
import { listNodes } from '../list-nodes.js';
import type { Twin, TwinGap } from '../parsed-page.js';
import { describeFormula } from './formula.js';
import { toPlainElement } from './plain-components.js';
import { writePlain } from './plain-markdown.js';

const isFinal = (url: string) => isOutsideUrl(url) && !isApiLink(url);

/**
 * The Markdown that some HTML stands for. While it is printed, a word holds the place of each gap:
 * `mark`, which the page must not contain, around the gap's number.
 */
export function readTwin(nodes: HtmlContent[], mark: string): Twin {
  const gaps: TwinGap[] = [];
  const leaveGap = (gap: TwinGap) => `${mark}${gaps.push(gap) - 1}${mark}`;
  const islands: RootContent[][] = [];

  function describeIsland({ block, twin }: Reading, { children }: Element): RootContent[] {
    if (block.type === 'directive')
      return [{ type: 'html', value: leaveGap({ directive: block.index }) }];
    return twin?.(convert(children)) ?? [];
  }

  /** A copy in which each island is a `<pre>` that names its finished nodes. */
  function holdIslands(written: HtmlContent): HtmlContent {
    if (written.type !== 'element') return written;
    const node = toPlainElement(written);
    const { island, message } = node.data ?? {};
    if (island && node.tagName === 'span') {
      const [own] = node.children.length > 0 ? [] : (island.twin?.([]) ?? []);
      if (own?.type !== 'inlineCode') return holdIslands({ ...node, data: undefined });
      return createElement('code', {}, undefined, [{ type: 'text', value: own.value }]);
    }
    if (!island) {
      const children = message
        ? [{ type: 'text', value: leaveGap({ badge: message }) }]
        : node.children.map(holdIslands);
      return {
        ...node,
        data: undefined,
        position: undefined,
        children: children as Element['children'],
      };
    }
    const properties = { dataVtTwin: islands.push(describeIsland(island, node)) - 1 };
    return { type: 'element', tagName: 'pre', properties, children: [] };
  }

  const handlers: Record<string, Handle> = {
    pre: (state, node) =>
      islands[Number(node.properties.dataVtTwin)] ?? defaultHandlers.pre(state, node),
    a: (state, node) => (hasClass(node, 'vt-anchor') ? undefined : defaultHandlers.a(state, node)),
    span: (state, node) => describeFormula(node) ?? state.all(node),
  };

  function convertRun(run: HtmlContent[]): RootContent[] {
    if (run.every(isBlank)) return [];
    const tree = toMdast(
      { type: 'root', children: run.map(holdIslands) },
      { handlers, document: true },
    );
    if (tree.type !== 'root') return [tree];
    for (const node of listNodes(tree)) {
      if (!('url' in node) || isFinal(node.url) || node.url.startsWith(mark)) continue;
      node.url = leaveGap(node.type === 'image' ? { image: node.url } : { link: node.url });
    }
    return tree.children;
  }

  function writeUrl(url: string) {
    if (!isFinal(url)) return leaveGap({ link: url });
    return /^[\w/#.:?=%-]+$/.test(url) ? url : undefined;
  }

  function convert(siblings: HtmlContent[]): RootContent[] {
    const result: RootContent[] = [];
    let run: HtmlContent[] = [];
    const shown = siblings.filter((node) => !isBlank(node));
    const isList = (node?: HtmlContent) => node?.type === 'element' && node.tagName === 'ul';
    // Only the general printer keeps two lists in a row apart.
    const joined = new Set(
      shown.filter((node, at) => isList(node) && (isList(shown[at - 1]) || isList(shown[at + 1]))),
    );

    for (const node of siblings) {
      let own: RootContent[] | undefined;
      if (node.type === 'element' && node.data?.island && node.tagName !== 'span')
        own = describeIsland(node.data.island, node);
      else if (node.type === 'element' && !joined.has(node)) {
        const value = writePlain(node, writeUrl);
        if (value) own = [{ type: 'html', value }];
      }
      if (own) {
        result.push(...convertRun(run), ...own);
        run = [];
      } else run.push(node);
    }
    return [...result, ...convertRun(run)];
  }

  return writeMarkdown(convert(nodes))
    .trimEnd()
    .split(mark)
    .map((piece, index) => (index % 2 === 0 ? piece : (gaps[Number(piece)] ?? '')));
}
