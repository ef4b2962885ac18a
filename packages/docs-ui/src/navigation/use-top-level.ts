'use client';
import type { NavNode } from '@vitrine/docs-core';
import * as React from 'react';
import { flushSync } from 'react-dom';
import { useDocs } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';

/** The sidebar's top level. Where the page has only a part, the rest joins it without moving it. */
export function useTopLevel(scroller: React.RefObject<HTMLElement | null>): NavNode[] {
  const { sidebar } = useDocs();
  const { navigation, navigationIsCut } = usePage().page;
  const [tree, setTree] = React.useState(sidebar.get().tree);

  React.useEffect(() => {
    if (!navigationIsCut) return;
    function show(loaded: NavNode[]) {
      const first = scroller.current?.querySelector('li');
      const getTop = () => first?.getBoundingClientRect().top ?? 0;
      const top = getTop();
      flushSync(() => setTree(loaded));
      scroller.current?.scrollBy(0, getTop() - top);
    }
    sidebar.loadTree().then(show, () => {});
  }, [navigationIsCut, sidebar, scroller]);

  return (navigationIsCut && tree) || navigation;
}
