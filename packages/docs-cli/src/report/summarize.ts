import { readRecords } from '../data/read-records.js';
import type { FeedbackRecord } from '../receiver/records.js';
import { summarizeRatings, type RatedPage } from './ratings.js';
import { createTrafficCounter, type Traffic } from './traffic.js';

/** What `vitrine report --json` prints. */
export interface Report extends Traffic {
  v: 1;
  ratings: RatedPage[];
  /** Lines that are torn, or of a later version. */
  skippedLines: number;
}

export async function summarize(folder: string): Promise<Report> {
  const feedback: FeedbackRecord[] = [];
  const traffic = createTrafficCounter();
  let skippedLines = 0;
  for await (const record of readRecords(folder)) {
    if (!record) skippedLines += 1;
    else if (record.kind === 'feedback') feedback.push(record);
    else record.events.forEach(traffic.count);
  }
  return { v: 1, ratings: summarizeRatings(feedback), ...traffic.summarize(), skippedLines };
}
