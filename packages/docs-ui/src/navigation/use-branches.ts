'use client';
import type { NavNode } from '@vitrine/docs-core';
import * as React from 'react';
import { useDocs } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';

export interface Branches {
  activeId?: string;
  /** Nothing while the group is closed. */
  childrenOf(group: NavNode): NavNode[] | undefined;
  toggle(group: NavNode): void;
  preload(): void;
}

/** Which groups of the sidebar are open: those around the page, and any that were open before it. */
export function useBranches(): Branches {
  const { sidebar } = useDocs();
  const { activePage, activePageParents } = usePage();
  const { open } = React.useSyncExternalStore(sidebar.subscribe, sidebar.get, sidebar.get);
  const [closedHere, setClosedHere] = React.useState<string[]>([]);
  const activeBranch = React.useMemo(
    () => [...activePageParents, ...(activePage?.children ? [activePage] : [])],
    [activePage, activePageParents],
  );

  React.useEffect(() => {
    for (const group of activeBranch) void sidebar.open(group);
  }, [activeBranch, sidebar]);

  function childrenOf(group: NavNode) {
    const onBranch =
      !closedHere.includes(group.id) && activeBranch.find(({ id }) => id === group.id);
    return onBranch ? onBranch.children : open.get(group.id);
  }

  return {
    activeId: activePage?.id,
    childrenOf,
    toggle(group) {
      if (childrenOf(group)) {
        setClosedHere([...closedHere, group.id]);
        sidebar.close(group);
      } else {
        // If the branch cannot be fetched, the group's own page has it.
        sidebar.open(group).catch(() => group.href && location.assign(group.href));
      }
    },
    preload: () => void sidebar.loadTree().catch(() => {}),
  };
}
