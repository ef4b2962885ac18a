import {
  createAnalytics,
  type AnalyticsDestination,
  type AnalyticsEvent,
  type AnalyticsOptions,
  type AnalyticsParams,
} from '@vitrine/docs-analytics';
import { onTestFinished } from 'vitest';

export function recorder(needsConsent?: boolean) {
  const events: AnalyticsEvent[] = [];
  const users: AnalyticsParams[] = [];
  const calls: string[] = [];
  const destination: AnalyticsDestination = {
    needsConsent,
    start: () => calls.push('start'),
    stop: () => calls.push('stop'),
    setUserProperties: (user) => (calls.push('user'), users.push(user)),
    send: (event) => (calls.push(`${event.params.page_title ?? event.name}`), events.push(event)),
  };
  return { destination, events, users, calls };
}

export function started(destinations: AnalyticsDestination[], options?: Partial<AnalyticsOptions>) {
  const analytics = createAnalytics({ destinations, webVitalsSampleRate: 0, ...options });
  const stop = analytics.start();
  onTestFinished(stop);
  return { ...analytics, stop };
}

export function answerInOtherTab(answer: string) {
  localStorage.setItem('vitrine-consent', answer);
  window.dispatchEvent(new StorageEvent('storage', { key: 'vitrine-consent' }));
}
