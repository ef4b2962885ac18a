import { createAnalytics } from '@vitrine/docs-analytics';
import { expect, it, vi } from 'vitest';

it('does nothing on a server, where one instance serves every reader', () => {
  const send = vi.fn();
  const analytics = createAnalytics({ destinations: [{ send }, { send, needsConsent: false }] });
  analytics.start()();
  analytics.setConsent('granted');
  analytics.setUserProperties({ userLanguage: 'zh' });
  analytics.pageView({ title: 'A' });
  analytics.track('search');
  expect(send).not.toHaveBeenCalled();
  expect(analytics.getConsent()).toEqual({ required: true, answer: null, refusedByBrowser: false });
});
