import type { AnalyticsDestination, AnalyticsEvent, AnalyticsParams } from '../types.js';
import { clip } from './clip.js';

export interface BeaconOptions {
  /** The URL that receives the POSTs. */
  endpoint: string;
  /**
   * How long an event waits for others, in milliseconds. Leaving the page ends the wait.
   * @default 1000
   */
  batchDelay?: number;
  /** @default false */
  needsConsent?: boolean;
}

/** The JSON body of a beacon request. */
export interface BeaconPayload {
  v: 1;
  /** At least one, oldest first. */
  events: AnalyticsEvent[];
  /** The user properties at the time of the request. */
  user: AnalyticsParams;
}

const MAX_BYTES = 16_000;

const clipAll = (params: AnalyticsParams): AnalyticsParams =>
  Object.fromEntries(Object.entries(params).map(([name, value]) => [name, clip(value, 1000)]));

const encode = (events: AnalyticsEvent[], user: AnalyticsParams): string =>
  JSON.stringify({ v: 1, events, user } satisfies BeaconPayload);

const fits = (events: AnalyticsEvent[], user: AnalyticsParams): boolean =>
  new TextEncoder().encode(encode(events, user)).length < MAX_BYTES;

/** Posts batches of events to your own endpoint, with no cookie and no identifier. */
export function beacon({
  endpoint,
  batchDelay = 1000,
  needsConsent = false,
}: BeaconOptions): AnalyticsDestination {
  const metricValues = new Map<unknown, AnalyticsParams[string] | undefined>();
  let events: AnalyticsEvent[] = [];
  let user: AnalyticsParams = {};
  let timer: ReturnType<typeof setTimeout> | undefined;

  function take(): AnalyticsEvent[] {
    clearTimeout(timer);
    const batch = events;
    events = [];
    return batch;
  }

  async function flush(): Promise<void> {
    const batch = take();
    // Offline, the request would only put an error in the console.
    if (batch.length === 0 || !navigator.onLine) return;
    try {
      await fetch(endpoint, {
        method: 'POST',
        body: encode(batch, user),
        // The one type for JSON that needs no preflight.
        headers: { 'content-type': 'text/plain' },
        credentials: 'omit',
        // The default would send the address, query included, to an endpoint on the same origin.
        referrerPolicy: 'strict-origin',
        keepalive: true,
      });
    } catch {
      // Offline or blocked. A retry could count the batch twice.
    }
  }

  function anonymize({ metric_id: id, ...params }: AnalyticsParams): AnalyticsParams {
    if (params.page_location) {
      params.page_location = `${params.page_location}`.replace(/[?#].*/, '');
    }
    if (id !== undefined) {
      // An id would link a visit's requests. Naming the value that this one replaces is enough.
      const previous = metricValues.get(id);
      if (previous !== undefined) params.metric_previous = previous;
      metricValues.set(id, params.metric_value);
    }
    return params;
  }

  return {
    needsConsent,
    start() {
      if (!endpoint) throw new Error('beacon() needs an endpoint, such as "/events".');
      document.addEventListener('visibilitychange', flush);
      window.addEventListener('pagehide', flush);
    },
    stop() {
      take();
      document.removeEventListener('visibilitychange', flush);
      window.removeEventListener('pagehide', flush);
    },
    setUserProperties(properties) {
      const next = clipAll(properties);
      if (!fits(events, next)) void flush();
      user = next;
    },
    send(original) {
      const event = { ...original, params: clipAll(anonymize(original.params)) };
      if (!fits([event], user))
        throw new Error(`The event "${event.name}" is over the beacon's 16 kB.`);
      if (!fits([...events, event], user)) void flush();
      if (events.push(event) === 1) timer = setTimeout(flush, batchDelay);
      // Web vitals arrive as the page is hidden, after which no timer is sure to run.
      if (document.visibilityState === 'hidden') void flush();
    },
  };
}
