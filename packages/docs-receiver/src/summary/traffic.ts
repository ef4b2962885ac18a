import type { EventsRecord } from '../records/records.js';
import { getPercentile, type Weights } from './percentile.js';

/** Every count is scaled by the rate at which its events were sampled. */
export interface Traffic {
  views: { page: string; views: number }[];
  ads: { label: string; displays: number; clicks: number; crashes: number }[];
  webVitals: { name: string; p75: number; pageLoads: number }[];
}

type Event = EventsRecord['events'][number];

const WEB_VITALS = ['LCP', 'INP', 'CLS', 'FCP', 'TTFB'];

function add<Key>(counts: Map<Key, number>, key: Key, amount: number) {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

const toPath = (url: string) => (URL.canParse(url) ? new URL(url).pathname : url);

/** Keeps totals and not events, so a file of any length fits in memory. */
export function createTrafficCounter(): { count(event: Event): void; summarize(): Traffic } {
  const views = new Map<string, number>();
  const ads = new Map<string, Map<unknown, number>>();
  const vitals = new Map<string, Weights>(WEB_VITALS.map((name) => [name, new Map()]));

  return {
    count({ name, params, sampleRate = 1 }) {
      const { page_location, eventLabel, eventAction, metric_value, metric_previous } = params;
      const weight = 1 / sampleRate;
      const weights = vitals.get(name);
      if (name === 'page_view' && typeof page_location === 'string') {
        add(views, toPath(page_location), weight);
      } else if (name === 'ad' && typeof eventLabel === 'string') {
        const actions = ads.get(eventLabel) ?? new Map<unknown, number>();
        ads.set(eventLabel, actions);
        add(actions, eventAction, weight);
      } else if (weights && typeof metric_value === 'number') {
        add(weights, metric_value, weight);
        if (typeof metric_previous === 'number') add(weights, metric_previous, -weight);
      }
    },
    summarize: () => ({
      views: [...views]
        .map(([page, count]) => ({ page, views: Math.round(count) }))
        .sort((a, b) => b.views - a.views || a.page.localeCompare(b.page)),
      ads: [...ads]
        .map(([label, actions]) => ({
          label,
          displays: Math.round(actions.get('display') ?? 0),
          clicks: Math.round(actions.get('click') ?? 0),
          crashes: Math.round(actions.get('crash') ?? 0),
        }))
        .sort((a, b) => b.displays - a.displays || a.label.localeCompare(b.label)),
      webVitals: [...vitals].flatMap(([name, weights]) => {
        const { value, total } = getPercentile(weights, 0.75);
        return total > 0 ? { name, p75: value, pageLoads: Math.round(total) } : [];
      }),
    }),
  };
}
