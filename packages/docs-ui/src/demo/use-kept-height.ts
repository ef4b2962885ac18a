'use client';
import * as React from 'react';
import { keptHeights } from './kept-heights.js';

/** Notes the height of a running demo's stage. */
export function useKeptHeight(stage: React.RefObject<HTMLElement | null>, key: string): void {
  React.useEffect(() => {
    const element = stage.current;
    if (!element) return;
    let height = element.offsetHeight;
    const observer = new ResizeObserver(() => {
      const grown = element.offsetHeight - height;
      height += grown;
      if (height > 0 && !element.closest('[data-full], [data-phone]')) keptHeights.set(key, height);
      // Many demos settle on their size a moment after they mount.
      const wasAbove = grown !== 0 && element.getBoundingClientRect().bottom - grown <= 0;
      if (wasAbove && getComputedStyle(document.body).overflowAnchor !== 'auto') {
        window.scrollBy({ top: grown, behavior: 'instant' });
      }
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage, key]);
}
