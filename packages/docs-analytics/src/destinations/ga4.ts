import type { AnalyticsDestination, AnalyticsParams } from '../types.js';
import { clip } from './clip.js';

export interface Ga4Options {
  /** The web data stream's id, such as `G-ABC123`. */
  measurementId: string;
  /**
   * Where gtag is served. The measurement id is added as `id`.
   * @default 'https://www.googletagmanager.com/gtag/js'
   */
  scriptUrl?: string;
  /**
   * With `false`, the tag loads at once and consent mode is left to you.
   * @default true
   */
  needsConsent?: boolean;
}

const globals = () => window as unknown as { dataLayer?: unknown[] } & Record<string, unknown>;

const gtag: (...command: unknown[]) => void = function () {
  // eslint-disable-next-line prefer-rest-params -- gtag ignores a command that is an array.
  (globals().dataLayer ??= []).push(arguments);
};

const toName = (name: string, length: number): string =>
  name
    .replace(/\W/g, '_')
    .replace(/^(?![a-z])/i, 'x')
    .slice(0, length);

/** GA4 silently drops whatever is over a limit, so we cut it to size instead. */
function fit(
  params: AnalyticsParams,
  nameLength: number,
  valueLength: (name: string) => number,
): AnalyticsParams {
  return Object.fromEntries(
    Object.entries(params)
      .slice(0, 25)
      .map(([name, value]) => [toName(name, nameLength), clip(value, valueLength(name))]),
  );
}

const LONGER = new Map([
  ['page_location', 1000],
  ['page_referrer', 420],
  ['page_title', 300],
]);
const paramLength = (name: string): number => LONGER.get(name) ?? 100;

/** What GA4 reads a campaign from. Any other parameter may hold a reader's own data. */
const CAMPAIGN = /^(utm_\w+|gclid|gclsrc|gad_\w+|dclid|gbraid|wbraid|srsltid|_gl)$/;

/** Gives a function that adds to each page view how the reader came to it. */
function createVisit(): (params: AnalyticsParams) => AnalyticsParams {
  const isBrowser = typeof window !== 'undefined';
  // Read at once: by the time of consent, the reader may be on another page.
  const query = [...new URLSearchParams(isBrowser ? location.search : '')];
  const campaign = query.filter(([name]) => CAMPAIGN.test(name));
  let referrer = isBrowser ? document.referrer : '';
  return (params) => {
    const url = new URL(String(params.page_location ?? ''), location.href);
    // Only the first view has them, as on a site that loads each page.
    for (const [name, value] of campaign.splice(0)) url.searchParams.set(name, value);
    const view = {
      ...(referrer && { page_referrer: referrer }),
      ...params,
      page_location: url.href,
    };
    referrer = url.href;
    return view;
  };
}

/** Google Analytics 4, in basic consent mode: no tag loads before the reader agrees. */
export function ga4({
  measurementId,
  scriptUrl = 'https://www.googletagmanager.com/gtag/js',
  needsConsent = true,
}: Ga4Options): AnalyticsDestination {
  const describeView = createVisit();
  let loaded = false;
  let knownNames: string[] = [];

  function setConsent(granted: boolean): void {
    if (!needsConsent) return;
    // Consent mode alone would let a loaded tag go on sending cookieless pings.
    globals()[`ga-disable-${measurementId}`] = !granted;
    gtag('consent', 'update', { analytics_storage: granted ? 'granted' : 'denied' });
  }

  return {
    needsConsent,
    start() {
      if (!measurementId) throw new Error('ga4() needs a measurementId, such as "G-ABC123".');
      if (loaded) return setConsent(true);
      const url = new URL(scriptUrl, location.href);
      url.searchParams.set('id', measurementId);
      loaded = true;
      if (needsConsent) {
        gtag('consent', 'default', {
          ad_storage: 'denied',
          ad_user_data: 'denied',
          ad_personalization: 'denied',
          analytics_storage: 'denied',
        });
      }
      setConsent(true);
      gtag('js', new Date());
      gtag('config', measurementId, { send_page_view: false });
      const script = document.createElement('script');
      document.head.append(Object.assign(script, { async: true, src: url.href }));
    },
    stop: () => setConsent(false),
    setUserProperties(properties) {
      const fitted = fit(properties, 24, () => 36);
      // GA4 remembers a property until it is set to null.
      const removed = Object.fromEntries(knownNames.map((name) => [name, null]));
      knownNames = Object.keys(fitted);
      gtag('set', 'user_properties', { ...removed, ...fitted });
    },
    send({ name, params, sampleRate }) {
      const all = {
        send_to: measurementId,
        ...(sampleRate && { sample_rate: sampleRate }),
        ...(name === 'page_view' ? describeView(params) : params),
      };
      gtag('event', toName(name, 40), fit(all, 40, paramLength));
    },
  };
}
