'use client';
import * as React from 'react';

const FOCUSABLE = 'a[href], button, input, select, textarea, summary, [tabindex]';

/**
 * A mount replaces the server's elements, and the reader may have tabbed into them. Returns a ref for
 * the server's render, and gives the focus to the same place in the live one.
 */
export function useFocusHandover(
  stage: React.RefObject<HTMLElement | null>,
  live: boolean,
): React.RefCallback<HTMLElement> {
  const focusedIndex = React.useRef(-1);

  React.useLayoutEffect(() => {
    if (!live || focusedIndex.current < 0) return;
    const candidates = stage.current?.querySelectorAll<HTMLElement>(FOCUSABLE);
    (candidates?.[focusedIndex.current] ?? stage.current)?.focus({ preventScroll: true });
    focusedIndex.current = -1;
  }, [stage, live]);

  return React.useCallback(
    (element: HTMLElement) => () => {
      const candidates = [...element.querySelectorAll(FOCUSABLE)];
      focusedIndex.current = candidates.findIndex((each) => each === document.activeElement);
    },
    [],
  );
}
