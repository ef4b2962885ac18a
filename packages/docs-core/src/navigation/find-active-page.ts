import type { NavNode } from './types.js';

export interface ActivePage {
  activePage: NavNode | null;
  /** The groups and subheaders around it, nearest first. */
  activePageParents: NavNode[];
}

/** Finds the entry that has a route's lookup key. */
export function findActivePage(nodes: NavNode[], key: string): ActivePage {
  for (const node of nodes) {
    if (node.pathname === key) return { activePage: node, activePageParents: [] };
    const found = node.children && findActivePage(node.children, key);
    if (found?.activePage) {
      found.activePageParents.push(node);
      return found;
    }
  }
  return { activePage: null, activePageParents: [] };
}
