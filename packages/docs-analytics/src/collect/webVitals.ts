import type { Track } from './clicks.js';

/** Draws once, and downloads the library only for a visit that is in the sample. */
export async function sampleWebVitals(rate: number, track: Track): Promise<void> {
  if (!(rate >= 1 || Math.random() > 1 - rate)) return;
  const { onCLS, onFCP, onINP, onLCP, onTTFB } = await import('web-vitals');
  for (const observe of [onCLS, onFCP, onINP, onLCP, onTTFB]) {
    observe(({ name, value, delta, id }) => {
      // A metric can be reported again. GA4 adds up `value`, so that has to be the delta.
      track(name, { value: delta, metric_value: value, metric_delta: delta, metric_id: id }, rate);
    });
  }
}
