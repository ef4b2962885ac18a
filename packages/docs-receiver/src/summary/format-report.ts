import { styleText } from 'node:util';
import { toSafeJson, toSafeText } from '../records/safe-text.js';
import type { RatedPage } from './ratings.js';
import type { Report } from './read-report.js';

const MAX_ROWS = 20;
const MAX_COMMENTS = 10;

function showPath(path: string) {
  try {
    return toSafeText(decodeURI(path));
  } catch {
    return toSafeText(path);
  }
}

const more = (count: number, indent: string) =>
  count > 0 ? [styleText('dim', `${indent}… and ${count} more, which --json lists`)] : [];

/** Numbers come first, so that text of any width leaves the columns straight. */
function row(numbers: (number | string)[], text: string) {
  return `${numbers.map((each) => each.toLocaleString('en').padStart(10)).join('')}  ${text}`;
}

function section<Item>(title: string, head: string, items: Item[], show: (item: Item) => string[]) {
  const lines = [
    styleText('dim', head),
    ...items.slice(0, MAX_ROWS).flatMap(show),
    ...more(items.length - MAX_ROWS, '  '),
  ];
  return [styleText('bold', title), ...(items.length > 0 ? lines : ['  Nothing yet.'])].join('\n');
}

function showRatings({ page, up, down, comments }: RatedPage) {
  const indent = ' '.repeat(24);
  return [
    row([down, up], showPath(page)),
    ...comments.slice(0, MAX_COMMENTS).flatMap(({ time, rating, text }) => [
      styleText('dim', `${indent}${rating === 'up' ? 'Yes' : 'No'}, ${time.slice(0, 10)}`),
      // The bar keeps a comment from passing for a line of the report.
      ...text.split(/\r?\n/).map((line) => `${indent}│ ${toSafeText(line)}`),
    ]),
    ...more(comments.length - MAX_COMMENTS, indent),
  ];
}

/** A report for a terminal, or as JSON. Either way, control characters in readers' text are escaped. */
export function formatReport(report: Report, { json }: { json?: boolean } = {}): string {
  if (json) return toSafeJson(report, 2);
  const { ratings, views, ads, webVitals, skippedLines } = report;
  const sections = [
    section('Worst-rated pages', row(['No', 'Yes'], 'Page'), ratings, showRatings),
    section('Most-viewed pages', row(['Views'], 'Page'), views, (each) => [
      row([each.views], showPath(each.page)),
    ]),
    section('Ads', row(['Displays', 'Clicks', 'Crashes'], 'Ad'), ads, (each) => [
      row([each.displays, each.clicks, each.crashes], toSafeText(each.label)),
    ]),
    section('Web vitals', row(['75th pct.', 'Loads'], 'Metric'), webVitals, (each) => {
      const value = each.name === 'CLS' ? each.p75.toFixed(3) : `${Math.round(each.p75)} ms`;
      return [row([value, each.pageLoads], each.name)];
    }),
    styleText('dim', 'Sampled counts are estimates, scaled by their rate.'),
  ];
  if (skippedLines > 0) sections.push(`Lines skipped: ${skippedLines}.`);
  return sections.join('\n\n');
}
