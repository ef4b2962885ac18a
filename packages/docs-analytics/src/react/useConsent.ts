'use client';
import * as React from 'react';
import type { Consent, ConsentAnswer } from '../consent/consentStore.js';
import { useAnalytics } from './AnalyticsProvider.js';

/** What a consent prompt or a settings panel needs. */
export interface ConsentControl extends Consent {
  /** Whether a destination is waiting for an answer that the reader has not given. */
  shouldPrompt: boolean;
  /** Stores the answer. `null` forgets it, which brings the prompt back. */
  setAnswer(answer: ConsentAnswer | null): void;
}

// The server cannot see the answer, and a reader who gave one must not see the prompt flash.
const ON_SERVER: Consent = { required: false, answer: null, refusedByBrowser: false };

/** Follows consent. On the server and while hydrating, `required` and `shouldPrompt` are false. */
export function useConsent(): ConsentControl {
  const { onConsentChange, getConsent, setConsent } = useAnalytics();
  const consent = React.useSyncExternalStore(onConsentChange, getConsent, () => ON_SERVER);
  return { ...consent, shouldPrompt: consent.required && !consent.answer, setAnswer: setConsent };
}
