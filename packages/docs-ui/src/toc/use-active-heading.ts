'use client';
import type { TocEntry } from '@vitrine/docs-core';
import * as React from 'react';
import { getHashTarget } from '../base/hash-target.js';
import { getActiveHeading } from './active-heading.js';

/** How far below its landing place a heading already counts as reached. */
const SLACK = 24;

function measure(entries: TocEntry[]) {
  const root = document.documentElement;
  return getActiveHeading({
    headings: entries.flatMap(({ id }) => {
      // A heading inside a closed `<details>` has no place on the screen.
      const heading = document.getElementById(id);
      return heading?.checkVisibility?.() === false || !heading
        ? []
        : { id, top: heading.getBoundingClientRect().top };
    }),
    line: parseFloat(getComputedStyle(root).scrollPaddingTop) + SLACK,
    atTop: window.scrollY === 0,
    atBottom: window.scrollY + window.innerHeight >= root.scrollHeight - 1,
    targetId: getHashTarget()?.id,
  });
}

export function useActiveHeading(entries: TocEntry[]): string | undefined {
  const [activeId, setActiveId] = React.useState<string>();

  React.useEffect(() => {
    let frame = 0;
    function update() {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => setActiveId(measure(entries)));
    }
    const listeners = new AbortController();
    for (const type of ['scroll', 'resize', 'hashchange']) {
      window.addEventListener(type, update, { signal: listeners.signal, passive: true });
    }
    update();
    return () => {
      cancelAnimationFrame(frame);
      listeners.abort();
    };
  }, [entries]);

  return activeId;
}
