'use client';
import type { Analytics, ConsentAnswer } from '@vitrine/docs-analytics';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { useAnalytics } from '../analytics/analytics-context.js';
import { useLazy } from '../base/use-lazy.js';
import { Choice } from '../overlays/Choice.js';

function Row({ analytics }: { analytics: Analytics }) {
  const t = useLazyTranslate();
  const consent = React.useSyncExternalStore(analytics.onConsentChange, analytics.getConsent);
  if (!consent.required) return null;
  if (consent.refusedByBrowser) {
    return (
      <div className="vt-choice">
        <p>{t('consent.setting')}</p>
        <small>{t('consent.refusedByBrowser')}</small>
      </div>
    );
  }
  return (
    <Choice<ConsentAnswer>
      label={t('consent.setting')}
      value={consent.answer ?? undefined}
      onChange={analytics.setConsent}
      options={[
        { value: 'denied', label: t('consent.decline') },
        { value: 'granted', label: t('consent.allow') },
      ]}
    />
  );
}

/** The settings drawer's row, where a destination needs consent. */
export function ConsentChoice(): React.ReactNode {
  const loaded = useLazy(useAnalytics());
  return loaded && <Row analytics={loaded.analytics} />;
}
