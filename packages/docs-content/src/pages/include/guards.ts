import type { RootContent } from 'mdast';
import { ProblemError } from '../../base/diagnostics/problem-error.js';
import { formatCount, formatSize, LIMITS } from '../../base/limits.js';
import { lineOf, type Problems } from '../problems.js';
import type { IncludedFiles } from './included-files.js';
import type { Include } from './read-include.js';

/** A file that is being included, or the page. */
export interface Step {
  file: string;
  region?: string;
}

/** `way` leads from the file that includes `next` back to the page. */
export function checkCycle(next: Step, way: Step[], files: IncludedFiles): void {
  const id = files.identify(next.file);
  const at = way.findIndex(
    (step) => step.region === next.region && files.identify(step.file) === id,
  );
  if (at === -1) return;
  const chain = [next, ...way.slice(0, at + 1)].map(({ file }) => file).reverse();
  throw new ProblemError({
    code: 'include',
    message: `${next.file} includes itself: ${chain.join(' → ')}.`,
    hint: 'Remove one of these includes, or include only a region of the file.',
  });
}

/** Ends the parsing of the page, as each include that follows would be refused too. */
export function checkTotal(
  total: Record<'includes' | 'bytes' | 'lines', number>,
  marker: RootContent,
): void {
  const excess =
    (total.includes > LIMITS.pageIncludes && `${LIMITS.pageIncludes} includes`) ||
    (total.bytes > LIMITS.pageBytes && formatSize(LIMITS.pageBytes)) ||
    (total.lines > LIMITS.pageLines && `${formatCount(LIMITS.pageLines)} lines`);
  if (!excess) return;
  throw new ProblemError({
    code: 'limit',
    line: lineOf(marker),
    message: `With this include, the page has more than ${excess}.`,
    hint: 'Split the page, or the file that it includes, into several.',
  });
}

export function warnOfFenceOptions(
  include: Include,
  marker: RootContent,
  problems: Problems,
): void {
  for (const key of (['title', 'highlight', 'showLineNumbers'] as const).filter(
    (each) => each in include,
  )) {
    problems.warn(
      'include',
      lineOf(marker),
      `"${key}" has no effect on Markdown that is included as part of the page.`,
      'Remove it, or add "language": "md" to show the file as code.',
    );
  }
}
