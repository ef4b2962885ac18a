import type { FeedbackRecord } from '../records/records.js';

export interface RatedPage {
  page: string;
  up: number;
  down: number;
  /** Newest first. */
  comments: { time: string; rating: 'up' | 'down'; text: string }[];
}

const byTime = (a: { time: string }, b: { time: string }) => a.time.localeCompare(b.time);

/** Worst first: by how far a page's noes outnumber its yeses. */
export function summarizeRatings(records: FeedbackRecord[]): RatedPage[] {
  const answers = new Map<string, FeedbackRecord>();
  for (const record of records.toSorted(byTime)) {
    const key = JSON.stringify([record.page, record.id]);
    answers.set(key, { ...record, comment: record.comment ?? answers.get(key)?.comment });
  }

  const pages = new Map<string, RatedPage>();
  for (const { page, rating, comment, time } of [...answers.values()].sort(byTime).reverse()) {
    const rated = pages.get(page) ?? { page, up: 0, down: 0, comments: [] };
    pages.set(page, rated);
    rated[rating] += 1;
    if (comment) rated.comments.push({ time, rating, text: comment });
  }
  return [...pages.values()].sort(
    (a, b) => b.down - b.up - (a.down - a.up) || b.down - a.down || a.page.localeCompare(b.page),
  );
}
