// Not Zod: each field would still need its own message, and Zod is ten times the rest of the install.
import type { EventsRecord, FeedbackRecord, StoredRecord } from './records.js';
import { Refusal } from './refusal.js';

type Fields = Record<string, unknown>;

/** Below this, one event would outweigh a whole report. */
const MIN_SAMPLE_RATE = 1e-6;

function check(holds: boolean, field: string, expected: string): asserts holds {
  if (!holds) throw new Refusal(400, `${field} must be ${expected}.`);
}

function toFields(value: unknown, field: string): Fields {
  check(typeof value === 'object' && value !== null && !Array.isArray(value), field, 'an object');
  return value as Fields;
}

function toText(value: unknown, field: string, max: number): string {
  const expected = `text of 1 to ${max} characters`;
  check(typeof value === 'string' && value !== '' && value.length <= max, field, expected);
  return value;
}

const toOptionalText = (value: unknown, field: string, max: number) =>
  value === undefined || value === '' ? undefined : toText(value, field, max);

function toParams(value: unknown, field: string): EventsRecord['user'] {
  const params = toFields(value ?? {}, field);
  const isPlain = (each: unknown) =>
    typeof each === 'string' || typeof each === 'boolean' || Number.isFinite(each);
  check(Object.values(params).every(isPlain), field, 'an object of texts, numbers and booleans');
  return params as EventsRecord['user'];
}

function toEvent(value: unknown, index: number): EventsRecord['events'][number] {
  const at = `events[${index}]`;
  const { name, params, sampleRate } = toFields(value, at);
  check(
    sampleRate === undefined ||
      (typeof sampleRate === 'number' && sampleRate >= MIN_SAMPLE_RATE && sampleRate <= 1),
    `${at}.sampleRate`,
    `a number from ${MIN_SAMPLE_RATE} to 1`,
  );
  return {
    name: toText(name, `${at}.name`, 1000),
    params: toParams(params, `${at}.params`),
    sampleRate,
  };
}

function toEvents({ events, user }: Fields, time: string): EventsRecord {
  check(Array.isArray(events) && events.length > 0, 'events', 'a list of at least one event');
  return { v: 1, kind: 'events', time, events: events.map(toEvent), user: toParams(user, 'user') };
}

function toFeedback(body: Fields, time: string): FeedbackRecord {
  const { rating } = body;
  check(rating === 'up' || rating === 'down', 'rating', '"up" or "down"');
  const page = toText(body.page, 'page', 2000);
  check(page.startsWith('/'), 'page', 'a path that starts with "/"');
  return {
    v: 1,
    kind: 'feedback',
    time,
    id: toText(body.id, 'id', 64),
    rating,
    comment: toOptionalText(body.comment, 'comment', 4000),
    page,
    productId: toOptionalText(body.productId, 'productId', 200),
    language: toOptionalText(body.language, 'language', 35),
  };
}

/** Copies the known fields of a body, or of a stored line, and throws at the first that is wrong. */
export function parseRecord(value: unknown, time: string, name = 'The body'): StoredRecord {
  const body = toFields(value, name);
  check(body.v === 1, 'v', '1');
  return 'events' in body ? toEvents(body, time) : toFeedback(body, time);
}
