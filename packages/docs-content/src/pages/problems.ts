import type { Code, Diagnostic } from '../base/diagnostics/diagnostic.js';

/**
 * Collects what is wrong in one page. The lines of the files that it includes are numbered on from
 * its own last line, so that one number tells both the file and the line.
 */
export interface Problems {
  error(code: Code, line: number, message: string, hint: string): void;
  warn(code: Code, line: number, message: string, hint: string): void;
  /** Gives the lines after `last` to an included file. What it returns takes that file's own numbers. */
  continueIn(file: string, last: number): Problems;
  /** Where a line is written. One of the page's own has no `file`. */
  locate(line: number): { file?: string; line: number };
  /** A line as a message on the line `from` names it: "line 3", or "line 3 of CHANGELOG.md". */
  describe(line: number, from: number): string;
  /** In the order of their lines. */
  list(): Diagnostic[];
}

export function createProblems(page: string): Problems {
  const found: (Omit<Diagnostic, 'file'> & { line: number })[] = [];
  const included: { file: string; last: number }[] = [];

  function locate(line: number): ReturnType<Problems['locate']> {
    const part = included.findLast(({ last }) => line > last);
    return part ? { file: part.file, line: line - part.last } : { line };
  }

  const countFrom = (base: number): Problems => ({
    error: (code, line, message, hint) =>
      found.push({ code, severity: 'error', line: base + line, message, hint }),
    warn: (code, line, message, hint) =>
      found.push({ code, severity: 'warning', line: base + line, message, hint }),
    continueIn(file, last) {
      included.push({ file, last });
      return countFrom(last);
    },
    locate: (line) => locate(base + line),
    describe(line, from) {
      const { file = page, line: own } = locate(base + line);
      return file === (locate(base + from).file ?? page) ? `line ${own}` : `line ${own} of ${file}`;
    },
    list: () =>
      found
        .toSorted((a, b) => a.line - b.line)
        .map((each) => ({ ...each, file: page, ...locate(each.line) })),
  });
  return countFrom(0);
}

/** The HTML parser can give a node that it made up an end and no start. */
export function lineOf(node: { position?: { start?: { line: number } } }, fallback = 1): number {
  return node.position?.start?.line ?? fallback;
}

export function countLineFeeds(text: string): number {
  return text.split('\n').length - 1;
}
