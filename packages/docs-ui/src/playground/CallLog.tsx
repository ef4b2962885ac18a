'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import type { CallLogStore } from './call-log.js';

/** The callbacks that have fired, in a box of a fixed height. */
export function CallLog({ log }: { log: CallLogStore }): React.JSX.Element {
  const t = useLazyTranslate();
  const calls = React.useSyncExternalStore(log.subscribe, log.get, log.get);
  const titleId = React.useId();

  return (
    <div className="vt-call-log vt-js">
      <div className="vt-playground-head">
        <span id={titleId}>{t('playground.log')}</span>
        <button
          type="button"
          className="vt-button"
          aria-disabled={calls.length === 0}
          onClick={log.clear}
        >
          {t('playground.clear')}
        </button>
      </div>
      <div role="log" aria-labelledby={titleId} tabIndex={0}>
        {calls.length === 0 && <p>{t('playground.noCalls')}</p>}
        {calls.map(({ id, name, args, count }) => (
          <div key={id} dir="ltr" translate="no">
            <code title={args}>
              <b>{name}</b>({args})
            </code>
            {count > 1 && <span className="vt-badge">×{count}</span>}
          </div>
        ))}
      </div>
    </div>
  );
}
