import type { FeedbackRecord } from '../records/records.js';
import { toSafeText } from '../records/safe-text.js';
import { listFiles } from '../store/list-files.js';
import { readRecords } from '../store/read-records.js';
import { summarizeRatings, type RatedPage } from './ratings.js';
import { createTrafficCounter, type Traffic } from './traffic.js';

/** What `vitrine report --json` prints. */
export interface Report extends Traffic {
  v: 1;
  ratings: RatedPage[];
  /** Lines that hold no record, such as those that are torn or of a later version. */
  skippedLines: number;
}

interface Options {
  /**
   * Told of each file that is not read, and of the lines that are skipped.
   * @default console.warn
   */
  onWarning?(message: string): void;
}

/** Sums up stored records. Each path is a file, or a folder of `.jsonl` files, and has to exist. */
export async function readReport(
  paths: readonly string[],
  { onWarning = console.warn }: Options = {},
): Promise<Report> {
  if (!Array.isArray(paths)) throw new TypeError("readReport takes a list of paths: ['data'].");
  const warn = (message: string) => onWarning(toSafeText(message));
  const feedback: FeedbackRecord[] = [];
  const traffic = createTrafficCounter();
  let skippedLines = 0;
  for (const path of paths) {
    for (const file of await listFiles(path, warn)) {
      for await (const record of readRecords(file, warn)) {
        if (!record) skippedLines += 1;
        else if (record.kind === 'feedback') feedback.push(record);
        else record.events.forEach(traffic.count);
      }
    }
  }
  return { v: 1, ratings: summarizeRatings(feedback), ...traffic.summarize(), skippedLines };
}
