'use client';
import * as React from 'react';
import { getKeyCode } from '../base/keyboard.js';

/** Marks an element whose copy button the shortcut presses. */
const SCOPE = '[data-vt-copy]';

/** A widget in a demo, such as a grid, may copy what is selected in it, though that is not text. */
const WIDGET = '.vt-demo .vt-stage :not(a, button, input, textarea), [role$=grid] *';

function hasSelection() {
  const field = document.activeElement;
  if (field?.matches(WIDGET)) return true;
  if (field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) {
    // Some fields, such as number and email, do not tell: assume that they have one.
    if (field.selectionStart === null || field.selectionStart !== field.selectionEnd) return true;
  }
  return Boolean(window.getSelection()?.toString());
}

function copyOnShortcut(event: KeyboardEvent) {
  const pressed = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
  if (!pressed || getKeyCode(event) !== 'KeyC' || event.defaultPrevented || hasSelection()) return;

  const block = document.querySelector(`${SCOPE}:hover`) ?? document.activeElement?.closest(SCOPE);
  block?.querySelector<HTMLElement>('.vt-copy:not([hidden] *)')?.click();
}

/** Ctrl or Cmd + C, with nothing selected, copies the code block under the pointer or with the focus. */
export function useCopyShortcut(): void {
  React.useEffect(() => {
    window.addEventListener('keydown', copyOnShortcut);
    return () => window.removeEventListener('keydown', copyOnShortcut);
  }, []);
}
