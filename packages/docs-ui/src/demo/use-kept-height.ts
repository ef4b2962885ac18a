'use client';
import * as React from 'react';

const heights = new Map<string, number>();

/**
 * The height that a demo last had while it ran. Its error, or its placeholder when the reader comes
 * back to the page, takes the same room, so that nothing below it moves.
 */
export function useKeptHeight(
  stage: React.RefObject<HTMLElement | null>,
  key: string,
  live: boolean,
): number | undefined {
  React.useEffect(() => {
    const element = stage.current;
    if (!live || !element) return;
    let height = element.offsetHeight;
    const observer = new ResizeObserver(() => {
      const grown = element.offsetHeight - height;
      height += grown;
      if (height > 0) heights.set(key, height);
      // Many demos settle on their size a moment after they mount.
      const wasAbove = grown !== 0 && element.getBoundingClientRect().bottom - grown <= 0;
      if (wasAbove && getComputedStyle(document.body).overflowAnchor !== 'auto') {
        window.scrollBy({ top: grown, behavior: 'instant' });
      }
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage, key, live]);

  return live ? undefined : heights.get(key);
}
