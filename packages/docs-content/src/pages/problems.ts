import type { Code, Diagnostic } from '../base/diagnostics/diagnostic.js';

/** Collects what is wrong in one file. */
export interface Problems {
  error(code: Code, line: number, message: string, hint: string): void;
  warn(code: Code, line: number, message: string, hint: string): void;
  /** In the order of their lines. */
  list(): Diagnostic[];
}

export function createProblems(file: string): Problems {
  const found: (Diagnostic & { line: number })[] = [];
  return {
    error: (code, line, message, hint) =>
      found.push({ code, severity: 'error', file, line, message, hint }),
    warn: (code, line, message, hint) =>
      found.push({ code, severity: 'warning', file, line, message, hint }),
    list: () => found.toSorted((a, b) => a.line - b.line),
  };
}

/** The HTML parser can give a node that it made up an end and no start. */
export function lineOf(node: { position?: { start?: { line: number } } }, fallback = 1): number {
  return node.position?.start?.line ?? fallback;
}

export function countLineFeeds(text: string): number {
  return text.split('\n').length - 1;
}
