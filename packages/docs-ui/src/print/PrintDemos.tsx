'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { getKeyCode, isApple } from '../base/keyboard.js';
import { fitToPaper, restoreWidths } from './fit-to-paper.js';
import { markUnloadedDemos } from './unloaded-demos.js';
import { waitForDemos } from './wait-for-demos.js';

function isPrintShortcut(event: KeyboardEvent) {
  const { ctrlKey, metaKey, shiftKey, altKey, defaultPrevented } = event;
  // On a Mac, Ctrl + P moves the caret up.
  const command = isApple() ? metaKey : ctrlKey;
  return getKeyCode(event) === 'KeyP' && command && !shiftKey && !altKey && !defaultPrevented;
}

/**
 * Gets a page's demos onto paper. A browser does not wait for a download once it has begun to print,
 * so only the keyboard's shortcut, which can be held back, has those that the reader has not yet seen.
 */
export function PrintDemos(): React.ReactNode {
  const t = useLazyTranslate();
  const [isPreparing, setPreparing] = React.useState(false);

  React.useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    let preparation: Promise<void> | undefined;

    async function printAll() {
      setPreparing(true);
      // Every demo loads on this event, and the page turns light.
      window.dispatchEvent(new Event('beforeprint'));
      await waitForDemos();
      fitToPaper();
      // A widened grid draws the columns that it had left out.
      await waitForDemos();
      setPreparing(false);
      preparation = undefined;
      if (signal.aborted) window.dispatchEvent(new Event('afterprint'));
      else window.print();
    }

    function onKeyDown(event: KeyboardEvent) {
      if (!isPrintShortcut(event)) return;
      event.preventDefault();
      preparation ??= printAll();
    }

    function onBeforePrint() {
      fitToPaper();
      markUnloadedDemos(t('print.unloaded'));
    }

    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('beforeprint', onBeforePrint, { signal });
    window.addEventListener('afterprint', restoreWidths, { signal });
    return () => listeners.abort();
  }, [t]);

  return (
    <div role="status">
      {isPreparing && (
        <p className="vt-toast" data-floating>
          {t('print.preparing')}
        </p>
      )}
    </div>
  );
}
