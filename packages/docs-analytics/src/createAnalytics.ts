import { watchClicks } from './collect/clicks.js';
import { isCrawler } from './collect/crawlers.js';
import { watchDevice } from './collect/device.js';
import { sampleWebVitals } from './collect/webVitals.js';
import { createConsentStore, type Consent, type ConsentAnswer } from './consent/consentStore.js';
import { createOutlet, needsConsent } from './destinations/outlet.js';
import type {
  AnalyticsDestination,
  AnalyticsEvent,
  AnalyticsParams,
  LooseParams,
  Page,
} from './types.js';

export interface AnalyticsOptions {
  /** Where events go. With none, or for a crawler, nothing is collected. */
  destinations: readonly AnalyticsDestination[];
  /**
   * The share of visits whose web vitals are measured.
   * @default 0.0001
   */
  webVitalsSampleRate?: number;
}

/** One site's analytics. No method depends on `this`, and on a server none sends anything. */
export interface Analytics {
  /** Watches clicks, the device, other tabs and web vitals. Returns the function that stops. */
  start(): () => void;
  /** Counts a page, unless it is the one that was counted last. */
  pageView(page: Page): void;
  /** Merges user properties. One without a value is removed. */
  setUserProperties(properties: LooseParams): void;
  /** Sends an event. If you sampled it, pass the rate: it is recorded, and not applied again. */
  track(name: string, params?: LooseParams, sampleRate?: number): void;
  /** Sends an `ad` event. It fits the `onEvent` of an ad slot. */
  trackAd(event: { action: string; label: string; sampleRate?: number }): void;
  /** The same object until something in it changes. */
  getConsent(): Consent;
  /** Stores the reader's answer. `null` forgets it. */
  setConsent(answer: ConsentAnswer | null): void;
  /** Calls `listener` when consent changes, here or in another tab. Returns the way to stop. */
  onConsentChange(listener: () => void): () => void;
}

const compact = (params: LooseParams = {}): AnalyticsParams =>
  Object.fromEntries(
    Object.entries(params).filter(([, value]) => value != null),
  ) as AnalyticsParams;

/** Create one per page load. That has no side effect, so the top of a module is a good place. */
export function createAnalytics(options: AnalyticsOptions): Analytics {
  const { webVitalsSampleRate = 0.0001 } = options;
  const destinations = isCrawler() ? [] : options.destinations;
  const enabled = typeof window !== 'undefined' && destinations.length > 0;
  const consent = createConsentStore(destinations.some(needsConsent));
  const outlets = destinations.map(createOutlet);
  const listeners = new Set<() => void>();
  let announced: Consent | undefined;
  let user: AnalyticsParams = {};
  let pageView: AnalyticsEvent | undefined;
  let pageKey: string | undefined;
  let vitals: Promise<void> | undefined;

  function deliver(event?: AnalyticsEvent): void {
    if (!enabled) return;
    const current = consent.get();
    for (const outlet of outlets) {
      outlet({ granted: current.answer === 'granted', user, pageView }, event);
    }
    const hasChanged = announced && announced !== current;
    announced = current;
    if (hasChanged) for (const listener of listeners) listener();
  }

  function track(name: string, params?: LooseParams, sampleRate = 1): void {
    deliver({ name, params: compact(params), ...(sampleRate < 1 && { sampleRate }) });
  }

  function setUserProperties(properties: LooseParams): void {
    if (!enabled) return;
    const next = compact({ ...user, ...properties });
    if (JSON.stringify(next) !== JSON.stringify(user)) user = next;
    deliver();
  }

  function handlePageShow({ persisted }: PageTransitionEvent): void {
    // Back to a page that the browser kept alive: no code runs again, yet it is a new view.
    if (persisted && pageView) pageView = { ...pageView };
    deliver();
  }

  return {
    start() {
      if (!enabled) return () => {};
      const controller = new AbortController();
      const { signal } = controller;
      watchDevice(signal, setUserProperties);
      watchClicks(signal, track);
      consent.watch(signal, () => deliver());
      window.addEventListener('pageshow', handlePageShow, { signal });
      // A download that fails costs one visit's measurements, and nothing else.
      vitals ??= sampleWebVitals(webVitalsSampleRate, track).catch(() => {});
      return () => controller.abort();
    },
    pageView({ title, url, params }) {
      if (!enabled) return;
      const address = document.createElement('a');
      // Unlike `new URL`, a link resolves what it can and never throws.
      address.href = url ?? location.origin + location.pathname;
      const canonical = address.href.replace(/#.*/, '');
      // Two pages, such as one and its untranslated twin, can share a canonical URL.
      const key = `${location.pathname} ${canonical}`;
      if (key === pageKey) return;
      pageKey = key;
      pageView = {
        name: 'page_view',
        params: { page_title: title, page_location: canonical, ...compact(params) },
      };
      deliver();
    },
    setUserProperties,
    track,
    trackAd: ({ action, label, sampleRate }) =>
      track('ad', { eventAction: action, eventLabel: label }, sampleRate),
    getConsent: consent.get,
    setConsent(answer) {
      if (!enabled) return;
      announced ??= consent.get();
      consent.set(answer);
      deliver();
    },
    onConsentChange(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
