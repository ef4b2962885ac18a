import type { FeedAd } from '../engine/state.js';
import type { FeedSource } from '../types.js';

type FeedRecord = Record<string, unknown>;

const text = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? `${value}`.trim() : '';

const isWebUrl = (url: string): boolean => /^(https?:)?\/\/[^/\s]/i.test(url);

function toFeedAd(record: FeedRecord, poweredby: string | undefined): FeedAd {
  const timestamp = text(record.timestamp) || `${Math.floor(Date.now() / 1000)}`;
  const pixels = text(record.pixel)
    .split('||')
    .map((url) => url.trim().split('[timestamp]').join(timestamp));
  return {
    link: text(record.statlink),
    img: [text(record.image)].find(isWebUrl),
    name: text(record.company),
    description: text(record.description).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`),
    poweredby,
    pixels: [...new Set([text(record.statimp), ...pixels])].filter(isWebUrl),
  };
}

/** Asks again while the feed is empty. Any failure means no ad. */
export async function fetchFeedAd(
  source: FeedSource,
  maxRequests: number,
  signal: AbortSignal,
): Promise<FeedAd | undefined> {
  try {
    for (let count = 0; count < maxRequests && !signal.aborted; count += 1) {
      const response = await fetch(source.url, { signal, cache: 'no-store' });
      if (!response.ok) break;
      const { ads } = (await response.json()) as { ads: (FeedRecord | null)[] };
      const record = ads.find((entry) => isWebUrl(text(entry?.statlink)));
      if (record) return toFeedAd(record, source.poweredby);
    }
  } catch {
    // Blocked, offline or malformed: nothing that a reader could act on.
  }
  return undefined;
}
