/** What is wrong with an edit, and where, if that is known. */
export interface Problem {
  message: string;
  file?: string;
  line?: number;
}

const SCHEME = 'demo-edit:///';
const FRAME = new RegExp(`${SCHEME}([^:\\s]+):(\\d+)`);

/** The name under which a file's code shows in stack traces. */
export function getSourceUrl(path: string): string {
  return SCHEME + encodeURIComponent(path);
}

/** A problem that was found before the code ran, and so is in no stack trace. */
export class LocatedError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Transpiling keeps every line in place, so a line of a stack trace is a line of the source. */
export function toProblem(error: unknown): Problem {
  if (error instanceof LocatedError) return error.problem;
  if (!(error instanceof Error)) return { message: String(error) };
  const [, file, line] = FRAME.exec(error.stack ?? '') ?? [];
  return {
    message: error.message,
    ...(file && { file: decodeURIComponent(file), line: Number(line) }),
  };
}
