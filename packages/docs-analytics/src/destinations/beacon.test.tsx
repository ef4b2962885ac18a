import { beacon, type BeaconOptions, type BeaconPayload } from '@vitrine/docs-analytics';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { started } from '../testing/setup.js';

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers();
});

function setup(options?: Partial<BeaconOptions>) {
  const fetch = vi.fn<(url: string, init: RequestInit) => Promise<void>>(async () => {});
  vi.stubGlobal('fetch', fetch);
  const bodies = () => fetch.mock.calls.map(([, init]) => init.body as string);
  const sent = () => bodies().flatMap((body) => (JSON.parse(body) as BeaconPayload).events);
  return { fetch, bodies, sent, analytics: started([beacon({ endpoint: '/events', ...options })]) };
}

describe('beacon', () => {
  it('posts a batch with no consent, cookie, query string or storage', () => {
    const { analytics, fetch } = setup();
    analytics.pageView({ title: 'A', url: 'https://example.com/a/?email=me#b' });
    analytics.track('demo', {}, 0.1);
    vi.advanceTimersByTime(999);
    expect(fetch).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(fetch).toHaveBeenCalledExactlyOnceWith('/events', {
      method: 'POST',
      headers: { 'content-type': 'text/plain' },
      credentials: 'omit',
      referrerPolicy: 'strict-origin',
      keepalive: true,
      body: JSON.stringify({
        v: 1,
        events: [
          {
            name: 'page_view',
            params: { page_title: 'A', page_location: 'https://example.com/a/' },
          },
          { name: 'demo', params: {}, sampleRate: 0.1 },
        ],
        user: { devicePixelRatio: 1, colorSchemeOS: 'light' },
      }),
    });
    expect([localStorage.length, sessionStorage.length, document.cookie]).toEqual([0, 0, '']);
  });

  it('does not wait when the page is left or hidden', () => {
    const { analytics, sent } = setup();
    analytics.track('a');
    window.dispatchEvent(new Event('pagehide'));
    expect(sent()).toHaveLength(1);
    analytics.track('b');
    vi.spyOn(document, 'visibilityState', 'get').mockReturnValue('hidden');
    document.dispatchEvent(new Event('visibilitychange'));
    expect(sent()).toHaveLength(2);
    analytics.track('c');
    expect(sent()).toHaveLength(3);
  });

  it('names the value that a repeated web vital replaces, in place of its id', () => {
    const { analytics, sent } = setup();
    analytics.track('CLS', { metric_value: 0, metric_id: 'one' });
    analytics.track('CLS', { metric_value: 0.2, metric_id: 'one' });
    analytics.track('CLS', { metric_value: 0.1, metric_id: 'two' });
    vi.runAllTimers();
    expect(sent().map(({ params }) => params)).toEqual([
      { metric_value: 0 },
      { metric_value: 0.2, metric_previous: 0 },
      { metric_value: 0.1 },
    ]);
  });

  it('keeps each request under 16 kB, and every event, in order', () => {
    const text = fc.tuple(fc.constantFrom('a', '列', '🎉', '"', '\0'), fc.nat(1500));
    fc.assert(
      fc.property(fc.array(text, { maxLength: 60, size: 'max' }), (texts) => {
        const { analytics, bodies, sent } = setup();
        texts.forEach(([sign, length], index) => {
          analytics.setUserProperties({ note: sign.repeat(length) });
          analytics.track('a', { index, text: sign.repeat(length) });
        });
        vi.runAllTimers();
        for (const body of bodies()) expect(Buffer.byteLength(body)).toBeLessThan(16_000);
        expect(sent().map(({ params }) => params.index)).toEqual([...texts.keys()]);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  it('drops only an event that no request could hold, and says so', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { analytics, sent } = setup();
    analytics.track('huge', { ['a'.repeat(16_000)]: 1 });
    analytics.track('small');
    vi.runAllTimers();
    expect(sent().map(({ name }) => name)).toEqual(['small']);
    expect(`${warn.mock.calls[0]?.[1]}`).toContain('"huge" is over');
  });

  it('goes on after a failed request', async () => {
    const { analytics, fetch, sent } = setup();
    fetch.mockRejectedValue(new TypeError('offline'));
    for (const name of ['a', 'b']) {
      analytics.track(name);
      await vi.runAllTimersAsync();
    }
    expect(sent().map(({ name }) => name)).toEqual(['a', 'b']);
  });

  it('discards what is waiting when consent is withdrawn', () => {
    const { analytics, fetch } = setup({ needsConsent: true });
    analytics.setConsent('granted');
    analytics.track('a');
    analytics.setConsent('denied');
    vi.runAllTimers();
    expect(fetch).not.toHaveBeenCalled();
  });
});
