'use client';
import * as React from 'react';

interface QuietMountProps {
  /** The element around the demo: its stage, or the body of its iframe. */
  box: HTMLElement | React.RefObject<HTMLElement | null>;
  /** Changes when the children mount again, as after an edit. */
  mount: unknown;
  /** After a reset, the reader expects to see what the demo does as it starts. */
  isRestart: boolean;
  children: React.ReactNode;
}

/** A timer or a later render that asks for the focus comes within this time. */
const SETTLING_MS = 1000;

function rememberScroll() {
  const { scrollX: left, scrollY: top } = window;
  return () => {
    // Scrolling by nothing would still end a smooth scroll.
    if (scrollX !== left || scrollY !== top) window.scrollTo({ left, top, behavior: 'instant' });
  };
}

/** Until the returned function is called, nothing in `box` can take the focus or move the page. */
function freeze(box: HTMLElement) {
  const restoreScroll = rememberScroll();
  box.inert = true;
  return () => {
    box.inert = false;
    restoreScroll();
  };
}

/** A later focus may be a screen reader's, so it stands. Only its scroll is undone. */
function undoFocusScrolls(box: HTMLElement) {
  const listeners = new AbortController();
  const options = { signal: listeners.signal, capture: true };
  const stop = () => listeners.abort();
  let restoreScroll = rememberScroll();
  window.addEventListener('scroll', () => (restoreScroll = rememberScroll()), options);
  window.addEventListener('keydown', stop, options);
  window.addEventListener('pointerdown', stop, options);
  box.addEventListener('focusin', () => queueMicrotask(restoreScroll), options);
  setTimeout(stop, SETTLING_MS);
  return stop;
}

function Effects({ layout, passive }: Record<'layout' | 'passive', React.EffectCallback>) {
  React.useLayoutEffect(layout, [layout]);
  React.useEffect(passive, [passive]);
  return null;
}

/**
 * A demo mounts as the reader scrolls, or types in its source, so its `autoFocus`, `focus()` and
 * `scrollIntoView()` must not act. React runs effects in order: ours come just before and after its.
 */
export function QuietMount({ box, mount, isRestart, children }: QuietMountProps): React.ReactNode {
  const { before, after, settle } = React.useMemo(() => {
    let thaw: (() => void) | undefined;
    const getBox = () => {
      // An edit restarts a demo that had stopped.
      if (isRestart && !(document.activeElement instanceof HTMLTextAreaElement)) return null;
      return 'current' in box ? box.current : box;
    };
    return {
      before() {
        const element = getBox();
        thaw = element ? freeze(element) : undefined;
      },
      after: () => thaw?.(),
      settle() {
        thaw?.();
        const element = getBox();
        return element ? undoFocusScrolls(element) : undefined;
      },
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- New functions run the effects again.
  }, [box, mount, isRestart]);

  return (
    <>
      <Effects layout={before} passive={before} />
      {children}
      <Effects layout={after} passive={settle} />
    </>
  );
}
