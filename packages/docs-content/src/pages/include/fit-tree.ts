import type { Heading, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { listNodes } from '../list-nodes.js';
import { lineOf } from '../problems.js';
import { isWithin, type Span } from './regions.js';

/** What any part of a file may refer to. */
const SHARED = new Set(['definition', 'footnoteDefinition', 'mdxjsEsm']);

export const isTitle = (node: RootContent | Root | undefined): node is Heading =>
  node?.type === 'heading' && node.depth === 1;

export function keepRegion(tree: Root, spans: Span[]): void {
  tree.children = tree.children.filter(
    (node) => SHARED.has(node.type) || isWithin(spans, lineOf(node)),
  );
}

/** For a page that has a title already: drops the file's own with its description, and demotes any other `#`. */
export function removeHeader(tree: Root): void {
  const [first, second] = tree.children.filter(
    (node) => !SHARED.has(node.type) && !(node.type === 'html' && /^<!--.*-->$/s.test(node.value)),
  );
  // Some changelogs start with their latest version.
  if (isTitle(first) && !/^\[?v?\d+\.\d+/.test(toString(first))) {
    const isDescription = second?.type === 'html' && /^<p class="description">/.test(second.value);
    tree.children = tree.children.filter(
      (node) => node !== first && !(isDescription && node === second),
    );
  }
  for (const node of listNodes(tree)) if (isTitle(node)) node.depth = 2;
}

/**
 * Gives a tree the positions of a text that follows the page's. The labels of its links and footnotes
 * get a suffix, as the page may use the same ones.
 */
export function moveTree(tree: Root, by: { lines: number; offset: number; suffix: string }): void {
  const move = <Point extends { line: number; offset?: number }>(point: Point): Point => ({
    ...point,
    line: point.line + by.lines,
    offset: (point.offset ?? 0) + by.offset,
  });
  for (const node of listNodes(tree)) {
    if ('identifier' in node) node.identifier += by.suffix;
    if (node.position) {
      node.position = { start: move(node.position.start), end: move(node.position.end) };
    }
  }
}
