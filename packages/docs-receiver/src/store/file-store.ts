import { join } from 'node:path';
import type { ReceiverStore } from '../records/records.js';
import { toSafeJson } from '../records/safe-text.js';
import { createAppender } from './append-lines.js';

/** Appends to `feedback.jsonl` and `events.jsonl` in a folder, which `vitrine report` reads. */
export function createFileStore(folder: string): ReceiverStore {
  // A file and a queue for each, so that feedback never waits behind events.
  const appenders = {
    feedback: createAppender(join(folder, 'feedback.jsonl')),
    events: createAppender(join(folder, 'events.jsonl')),
  };
  return { append: (record) => appenders[record.kind](toSafeJson(record)) };
}
