import { getFenceMark, listLines } from './headings.js';

/** The characters of one answer: about 3,000 tokens. */
export const PAGE_SIZE = 12_000;

/** Whole characters, each of which may count as two. */
const PIECE = new RegExp(`.{1,${PAGE_SIZE / 2}}`, 'gsu');

const breakIfTooLong = (line: string) => (line.length > PAGE_SIZE && line.match(PIECE)) || line;

/** Splits Markdown between lines, and before a heading where it can. Cut code is fenced on both pages. */
function split(markdown: string): string[] {
  let lines = listLines(markdown.split('\n').flatMap(breakIfTooLong).join('\n'));
  const pages: string[] = [];
  let opening: string[] = [];
  while (lines.length > 0) {
    const from = lines[0]?.start ?? 0;
    let count = lines.findIndex(({ start, text }) => start + text.length - from > PAGE_SIZE);
    if (count < 0) count = lines.length;
    else {
      const heading = lines
        .slice(0, count)
        .findLastIndex(
          ({ text, start, fence }) => /^#+ /.test(text) && !fence && start - from > PAGE_SIZE / 2,
        );
      if (heading > 0) count = heading;
    }
    const page = lines.slice(0, count);
    lines = lines.slice(count);
    const fence = lines.length > 0 ? page.at(-1)?.fence : undefined;
    const closing = fence ? [getFenceMark(fence)] : [];
    pages.push([...opening, ...page.map(({ text }) => text), ...closing].join('\n').trimEnd());
    opening = fence ? [fence] : [];
  }
  return pages;
}

export interface Answer {
  /** What each page starts with, such as the URL. */
  head?: string;
  body: string;
  /** Whether a page that starts inside a section starts with that section's heading. */
  repeatsHeading?: boolean;
  /** Follows the first page of several. */
  outline?: string;
}

/** One page of an answer, counted from 1, with how to get the next. */
export function paginate({ head, body, repeatsHeading, outline }: Answer, number = 1): string {
  const pages = body.length > PAGE_SIZE ? split(body.trim()) : [body.trim()];
  const page = pages[number - 1];
  if (page === undefined) {
    throw new Error(`There is no page ${number}: this answer ends at page ${pages.length}.`);
  }
  const before = pages.slice(0, number - 1).join('\n');
  const heading = repeatsHeading && !page.startsWith('#') && before.match(/^#+ .*/gm)?.at(-1);
  const next = number < pages.length ? ` For the next, call again with page: ${number + 1}.` : '';
  const foot =
    pages.length > 1
      ? [`[Page ${number} of ${pages.length}.${next}]`, number === 1 && outline]
      : [];
  return [head, heading, page, ...foot].filter(Boolean).join('\n\n');
}
