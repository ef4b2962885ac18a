type Params = Record<string, string | number | boolean>;

/** A rating, with or without a comment. Records with one `id` are one reader's answer. */
export interface FeedbackRecord {
  v: 1;
  kind: 'feedback';
  /** When it was received, in ISO 8601. */
  time: string;
  /** Random, and new for each answer: it identifies no reader. */
  id: string;
  rating: 'up' | 'down';
  comment?: string;
  /** The page's path, with its base path and language. */
  page: string;
  productId?: string;
  language?: string;
}

/** One batch of the beacon. */
export interface EventsRecord {
  v: 1;
  kind: 'events';
  /** When it was received, in ISO 8601. */
  time: string;
  /** A sampled event stands for `1 / sampleRate` events. */
  events: { name: string; params: Params; sampleRate?: number }[];
  user: Params;
}

/** What a store keeps. Within a version, fields are only ever added. */
export type StoredRecord = FeedbackRecord | EventsRecord;

/** Where a receiver puts what it accepts. */
export interface ReceiverStore {
  /** Resolves once the record is safe, as only then is the reader told so. */
  append(record: StoredRecord): Promise<void>;
}
