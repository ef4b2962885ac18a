import { isAllowedOrigin, parseOrigins } from './origins.js';
import { parseRecord } from '../records/parse-record.js';
import { createRateLimit, WINDOW_SECONDS } from './rate-limit.js';
import { readJson } from './read-body.js';
import type { ReceiverStore, StoredRecord } from '../records/records.js';
import { Refusal } from '../records/refusal.js';

export interface ReceiverOptions {
  store: ReceiverStore;
  /** The sites that may post, besides the receiver's own origin: `['https://docs.example.com']`. */
  allowedOrigins?: readonly string[];
  /**
   * Tells senders apart for the rate limit, usually by the header in which your host passes on
   * their address. The value is never kept. Without it, all senders share one allowance.
   */
  getSender?(request: Request): string | null | undefined;
  /**
   * Requests a minute from one sender. Each kind has its own allowance.
   * @default { feedback: 300, events: 1200 }
   */
  rateLimit?: { feedback?: number; events?: number };
  /**
   * Told when the store fails.
   * @default console.error
   */
  onError?(error: unknown): void;
}

const MALFORMED_PER_MINUTE = 300;
const METHODS = 'POST, OPTIONS';

/** A handler for a site's feedback and its beacon, which can share one address. */
export function createReceiver(options: ReceiverOptions): (request: Request) => Promise<Response> {
  const { store, getSender, rateLimit, onError = console.error } = options;
  const origins = parseOrigins(options.allowedOrigins ?? []);
  const limits = {
    feedback: createRateLimit(rateLimit?.feedback ?? 300),
    events: createRateLimit(rateLimit?.events ?? 1200),
    malformed: createRateLimit(MALFORMED_PER_MINUTE),
  };

  async function accept(request: Request): Promise<StoredRecord> {
    const count = (kind: keyof typeof limits) => {
      if (limits[kind](getSender?.(request) ?? '')) return;
      throw new Refusal(429, 'Too many requests. Try again in a minute.');
    };
    let record: StoredRecord;
    try {
      record = parseRecord(await readJson(request), new Date().toISOString());
    } catch (error) {
      count('malformed');
      throw error;
    }
    count(record.kind);
    return record;
  }

  return async (request) => {
    const headers = new Headers({ 'cache-control': 'no-store', vary: 'origin', allow: METHODS });
    const refuse = (status: number, error: string) => Response.json({ error }, { status, headers });

    if (!isAllowedOrigin(request, origins)) return refuse(403, 'This origin may not post here.');
    const origin = request.headers.get('origin');
    if (origin) headers.set('access-control-allow-origin', origin);

    if (request.method === 'OPTIONS') {
      headers.set('access-control-allow-methods', 'POST');
      headers.set('access-control-allow-headers', 'content-type');
      headers.set('access-control-max-age', '86400');
      return new Response(null, { status: 204, headers });
    }
    if (request.method !== 'POST') return refuse(405, 'This address takes only POST requests.');

    try {
      await store.append(await accept(request));
      return new Response(null, { status: 204, headers });
    } catch (error) {
      if (!(error instanceof Refusal)) {
        onError(error);
        return refuse(503, 'This could not be stored. Try again later.');
      }
      if (error.status === 429) headers.set('retry-after', String(WINDOW_SECONDS));
      return refuse(error.status, error.message);
    }
  };
}
