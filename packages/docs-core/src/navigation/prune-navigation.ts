import { findActivePage } from './find-active-page.js';
import type { NavNode } from './types.js';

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

  return nodes.map(prune);
}
