import type { Problem } from './diagnostic.js';

/** Ends some work on an author's files, for a caller that knows where to report it. */
export class ProblemError extends Error {
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map(({ message }) => message).join('\n'));
    this.problems = problems;
  }
}

/** The problems that were thrown. Anything else is a fault of ours, and is thrown on. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof ProblemError) return error.problems;
  throw error;
}
