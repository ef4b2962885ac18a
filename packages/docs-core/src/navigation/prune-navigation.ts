import { findActivePage } from './find-active-page.js';
import type { NavNode } from './types.js';

/** Of a top level with more entries than `most`, a page holds the `kept` around its own. */
const TOP_LEVEL = { most: 100, kept: 30 };

/** The top level and the branch that leads to a key. Every other group loses its children. */
export function pruneNavigation(nodes: NavNode[], key?: string): NavNode[] {
  const active = key === undefined ? undefined : findActivePage(nodes, key);
  const open = new Set(active && [active.activePage, ...active.activePageParents]);

  function prune(node: NavNode): NavNode {
    if (!node.children) return node;
    const { children, ...closed } = node;
    return node.kind === 'subheader' || open.has(node)
      ? { ...closed, children: children.map(prune) }
      : closed;
  }

  if (nodes.length <= TOP_LEVEL.most) return nodes.map(prune);
  const own = nodes.findIndex((node) => open.has(node));
  const start = Math.min(Math.max(own - TOP_LEVEL.kept / 2, 0), nodes.length - TOP_LEVEL.kept);
  return nodes.slice(start, start + TOP_LEVEL.kept).map(prune);
}
