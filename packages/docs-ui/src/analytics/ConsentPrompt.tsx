'use client';
import type { Analytics, ConsentAnswer } from '@vitrine/docs-analytics';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';

/** Floats over a corner, so nothing moves. It takes no focus, and comes first for the keyboard. */
export function ConsentPrompt({ analytics }: { analytics: Analytics }): React.ReactNode {
  const t = useLazyTranslate();
  const id = React.useId();
  const consent = React.useSyncExternalStore(analytics.onConsentChange, analytics.getConsent);
  if (!consent.required || consent.answer) return null;

  const button = (answer: ConsentAnswer, label: string) => (
    <button
      type="button"
      className="vt-button"
      data-outlined
      onClick={() => {
        analytics.setConsent(answer);
        // The button is about to go, and would take the focus with it.
        document.getElementById('vt-main')?.focus({ preventScroll: true });
      }}
    >
      {label}
    </button>
  );

  return (
    <div className="vt-shell">
      <section className="vt-consent vt-js" aria-labelledby={id}>
        <strong id={id}>{t('consent.question')}</strong>
        <p>{t('consent.explanation')}</p>
        {button('denied', t('consent.decline'))}
        {button('granted', t('consent.allow'))}
      </section>
    </div>
  );
}
