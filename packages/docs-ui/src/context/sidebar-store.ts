import type { NavNode } from '@vitrine/docs-core';
import { fetchJson } from '../base/fetch-json.js';

export interface SidebarState {
  /** The whole navigation, once something has asked for it. */
  tree?: NavNode[];
  /** The children of each group that is open, by its id. */
  open: ReadonlyMap<string, NavNode[]>;
}

/** The sidebar is mounted anew with each page; this is what it keeps from one to the next. */
export interface SidebarStore {
  get(): SidebarState;
  subscribe(listener: () => void): () => void;
  loadTree(): Promise<NavNode[]>;
  /** Rejects when the group's children cannot be loaded. */
  open(group: NavNode): Promise<void>;
  close(group: NavNode): void;
  scrollTop: number;
}

function findNode(nodes: NavNode[], id: string): NavNode | undefined {
  const next = nodes.find((node) => id === node.id || id.startsWith(`${node.id}.`));
  return next?.id === id ? next : next?.children && findNode(next.children, id);
}

export function createSidebarStore(navigationUrl: string): SidebarStore {
  const listeners = new Set<() => void>();
  let state: SidebarState = { open: new Map() };

  function update(change: Partial<SidebarState>) {
    state = { ...state, ...change };
    listeners.forEach((listener) => listener());
  }

  async function loadTree() {
    const tree = await fetchJson<NavNode[]>(navigationUrl);
    if (tree !== state.tree) update({ tree });
    return tree;
  }

  return {
    get: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    loadTree,
    async open({ id, children }) {
      const loaded = children ?? findNode(await loadTree(), id)?.children ?? [];
      update({ open: new Map(state.open).set(id, loaded) });
    },
    close({ id }) {
      update({ open: new Map([...state.open].filter(([openId]) => openId !== id)) });
    },
    scrollTop: 0,
  };
}
