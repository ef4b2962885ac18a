/** Something wrong with a demo, which each page that shows it reports as its own. */
export interface Problem {
  /** Completes "The demo … cannot be built: ". */
  cause: string;
  hint: string;
}

export class DemoError extends Error {
  readonly problems: Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map((problem) => problem.cause).join('\n'));
    this.problems = problems;
  }
}
