'use client';
import * as React from 'react';

const heights = new Map<string, number>();

/**
 * The height that a demo last had while it ran. Its error, or its placeholder when the reader comes
 * back to the page, takes the same room, so that nothing below it moves.
 */
export function useKeptHeight(
  stage: React.RefObject<HTMLElement | null>,
  moduleId: string,
  live: boolean,
): number | undefined {
  React.useEffect(() => {
    const element = stage.current;
    if (!live || !element) return;
    const observer = new ResizeObserver(() => {
      if (element.offsetHeight > 0) heights.set(moduleId, element.offsetHeight);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage, moduleId, live]);

  return live ? undefined : heights.get(moduleId);
}
