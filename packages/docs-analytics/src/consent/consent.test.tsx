import { beforeEach, describe, expect, it, vi } from 'vitest';
import { answerInOtherTab, recorder, started } from '../testing/setup.js';

beforeEach(() => localStorage.clear());

function setup() {
  const record = recorder();
  return { ...record, analytics: started([record.destination]) };
}

const blocked = () => {
  throw new DOMException('Blocked', 'SecurityError');
};

describe('consent', () => {
  it('lets through the current page’s view, once, and nothing earlier', () => {
    const { analytics, calls } = setup();
    analytics.pageView({ title: 'A', url: '/a' });
    analytics.pageView({ title: 'B', url: '/b' });
    analytics.track('early');
    expect(calls).toEqual([]);
    analytics.setConsent('granted');
    analytics.setConsent('granted');
    expect(calls).toEqual(['start', 'user', 'B']);
    expect(localStorage.getItem('vitrine-consent')).toBe('granted');
  });

  it('can be withdrawn and given again, without a second view of the page', () => {
    const { analytics, calls } = setup();
    analytics.setConsent('granted');
    analytics.pageView({ title: 'A' });
    analytics.setConsent('denied');
    analytics.track('private');
    analytics.setConsent('granted');
    analytics.setConsent(null);
    expect(calls).toEqual(['start', 'user', 'A', 'stop', 'start', 'stop']);
    expect(localStorage).toHaveLength(0);
  });

  it('leaves alone a destination that needs none', () => {
    const free = recorder(false);
    const analytics = started([free.destination, recorder().destination]);
    analytics.pageView({ title: 'A' });
    analytics.setConsent('granted');
    analytics.setConsent('denied');
    expect(free.calls).toEqual(['start', 'user', 'A']);
  });

  it.each([
    ['granted', 'granted'],
    ['denied', 'denied'],
    ['true', null],
  ])('reads a stored %s as %s', (stored, answer) => {
    localStorage.setItem('vitrine-consent', stored);
    const { analytics, calls } = setup();
    expect(analytics.getConsent().answer).toBe(answer);
    expect(calls.includes('start')).toBe(answer === 'granted');
  });

  it('follows other tabs', () => {
    const { analytics, calls } = setup();
    const listener = vi.fn();
    analytics.onConsentChange(listener);
    answerInOtherTab('granted');
    localStorage.clear();
    window.dispatchEvent(new StorageEvent('storage', { key: null }));
    expect(calls).toEqual(['start', 'user', 'stop']);
    expect(listener).toHaveBeenCalledTimes(2);
  });

  it('honours a withdrawal that it was never told about', () => {
    const { analytics, events } = setup();
    analytics.setConsent('granted');
    localStorage.setItem('vitrine-consent', 'denied');
    analytics.track('private');
    expect(events).toEqual([]);
  });

  it.each([
    ['reading', () => vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(blocked)],
    ['writing', () => vi.spyOn(Storage.prototype, 'setItem').mockImplementation(blocked)],
  ])('lasts for the visit when %s storage throws', (_, block) => {
    const spy = block();
    const { analytics, calls } = setup();
    analytics.setConsent('granted');
    analytics.track('kept');
    analytics.setConsent('denied');
    spy.mockRestore();
    expect(calls).toEqual(['start', 'user', 'kept', 'stop']);
  });

  it.each([{ globalPrivacyControl: true }, { doNotTrack: '1' }])('takes %j as a no', (signal) => {
    vi.stubGlobal('navigator', signal);
    const { analytics, calls } = setup();
    analytics.setConsent('granted');
    analytics.pageView({ title: 'A' });
    expect(calls).toEqual([]);
    expect(analytics.getConsent()).toMatchObject({ answer: 'denied', refusedByBrowser: true });
  });
});
