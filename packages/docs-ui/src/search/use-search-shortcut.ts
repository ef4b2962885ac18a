'use client';
import { useStoredChoice } from '@vitrine/docs-settings';
import * as React from 'react';
import { getKeyCode, isApple } from '../base/keyboard.js';

/** Readers who dictate must be able to turn off a shortcut of one character. */
export const SLASH_CHOICE = 'search-slash';

const FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';
const KEY_OWNERS = `${FIELDS},.vt-stage,[role=dialog],[role=menu],[role=listbox]`;

function isShortcut(event: KeyboardEvent, slash: boolean): boolean {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const [target] = event.composedPath();
  const isIn = (selector: string) => target instanceof Element && !!target.closest(selector);
  if (event.defaultPrevented || event.isComposing) return false;
  if (key === '/') return slash && !ctrlKey && !metaKey && !altKey && !isIn(KEY_OWNERS);
  const isK = getKeyCode(event) === 'KeyK';
  // On a Mac, Ctrl+K in a field deletes to the end of the line.
  return isK && !altKey && !shiftKey && (metaKey || (ctrlKey && !(isApple() && isIn(FIELDS))));
}

export function useSearchShortcut(enabled: boolean, open: () => void): void {
  const slash = useStoredChoice(SLASH_CHOICE)[0] !== 'off';
  React.useEffect(() => {
    if (!enabled) return;
    function listener(event: KeyboardEvent) {
      if (!isShortcut(event, slash)) return;
      event.preventDefault();
      open();
    }
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, [enabled, slash, open]);
}
