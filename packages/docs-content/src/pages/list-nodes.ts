import type { Nodes as HtmlNodes, Root as HtmlRoot } from 'hast';
import type { Nodes, Root } from 'mdast';

interface Tree {
  type: string;
  children?: Tree[];
}

/**
 * Every node of a tree, each before its children. `unist-util-visit` makes and names a function for
 * each node, which would be a sixth of the time that a page takes to parse.
 */
export function listNodes(tree: Root): Nodes[];
export function listNodes(tree: HtmlRoot): HtmlNodes[];
export function listNodes(tree: Tree): Tree[] {
  const nodes: Tree[] = [];
  function add(node: Tree) {
    nodes.push(node);
    node.children?.forEach(add);
  }
  add(tree);
  return nodes;
}
