'use client';
import * as React from 'react';
import { focusTarget, getHashTarget, revealHashTarget } from '../base/hash-target.js';
import { useDocs } from '../context/docs-context.js';
import { holdInPlace } from './hold-in-place.js';

/** How far the reader had scrolled at each address. */
const places = new Map<string, number>();

function isWhereAHashPutsIt(target: HTMLElement) {
  const { top } = target.getBoundingClientRect();
  const root = document.documentElement;
  const line = parseFloat(getComputedStyle(root).scrollPaddingTop);
  const atBottom = window.scrollY + window.innerHeight >= root.scrollHeight - 1;
  return Math.abs(top - line) < 2 || (atBottom && top > line);
}

/** Puts the reader at the top of a page that they navigate to, or at its hash, and keeps them there. */
export function useLanding(main: React.RefObject<HTMLElement | null>): void {
  const { followingLink } = useDocs();

  React.useLayoutEffect(() => {
    const content = main.current;
    if (!content) return;
    let release: (() => void) | undefined;

    function landOnHash() {
      const target = revealHashTarget();
      const earlier = content?.querySelector('[data-landed]');
      if (earlier !== target) earlier?.removeAttribute('data-landed');
      release?.();
      if (!target || !content) return;
      target.scrollIntoView();
      release = holdInPlace(target, content);
    }

    const target = getHashTarget();
    const left = places.get(location.href);
    if (followingLink.current) {
      followingLink.current = false;
      places.delete(location.href);
      content.focus({ preventScroll: true });
      window.scrollTo(0, 0);
      landOnHash();
      if (target) focusTarget(target);
    } else if (left !== undefined) {
      window.scrollTo(0, left);
    } else if (target && (window.scrollY === 0 || isWhereAHashPutsIt(target))) {
      // Anywhere else, the reader has scrolled on, or the browser has restored their place.
      landOnHash();
    }

    // A link to the present address changes no hash, but its tab may have been closed since.
    function landAgain({ target }: MouseEvent) {
      if ((target as Element).closest?.('a')?.href === location.href) landOnHash();
    }

    // A browser forgets the reader's place when the router rewrites an entry, as it does on Back.
    let place: number | undefined;
    function recallPlace({ state }: PopStateEvent) {
      // A new entry has no state.
      place = state === null ? undefined : places.get(location.href);
    }
    function followHash() {
      if (place === undefined) return landOnHash();
      release?.();
      revealHashTarget();
      window.scrollTo(0, place);
    }

    const listeners = new AbortController();
    const { signal } = listeners;
    window.addEventListener('scroll', () => places.set(location.href, window.scrollY), { signal });
    window.addEventListener('popstate', recallPlace, { signal });
    window.addEventListener('hashchange', followHash, { signal });
    window.addEventListener('click', landAgain, { signal });
    return () => {
      release?.();
      listeners.abort();
    };
  }, [main, followingLink]);
}
