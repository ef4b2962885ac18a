import type { KnownFinding } from '@vitrine/docs-content/config';
import { decodePath } from '@vitrine/docs-core';
import type { BrowserFinding, Problem } from './finding.js';
import type { Outcome } from './visit-page.js';

export type KnownCount = KnownFinding & { count: number };

/** An axe violation is matched in the page, where its element is. A crash is never known. */
function matchKnown(problem: Problem, known: KnownFinding[]): number[] {
  const { kind, message } = problem;
  return known.flatMap((entry, index) =>
    ('console' in entry && kind === 'console' && message.includes(entry.console)) ||
    ('request' in entry && kind === 'request' && message.startsWith(entry.request)) ||
    problem.known?.includes(index)
      ? index
      : [],
  );
}

/** React logs the error that a demo crashes with, which is then the same news twice. */
function isEcho({ kind, message }: Problem, all: Problem[]): boolean {
  const isCause = (other: Problem) => other.kind === 'crash' && message.includes(other.message);
  return kind === 'console' && all.some(isCause);
}

/** Names each problem's page and demo, and sets the known ones apart. */
export function collectFindings(
  outcomes: Outcome[],
  known: KnownFinding[],
): { findings: BrowserFinding[]; known: KnownCount[] } {
  const counts = known.map((entry) => ({ ...entry, count: 0 }));
  const findings = new Map<string, BrowserFinding>();

  for (const { visit, problems } of outcomes) {
    for (const problem of problems.toSorted((a, b) => (a.frame ?? -1) - (b.frame ?? -1))) {
      if (isEcho(problem, problems)) continue;
      const matches = matchKnown(problem, known);
      for (const [index, entry] of counts.entries()) if (matches.includes(index)) entry.count += 1;
      if (matches.length > 0) continue;

      const { frame, kind, message, rule, selector, html, hint } = problem;
      const { name, styling, file } = visit.targets.find((each) => each.frame === frame) ?? {};
      const place = { page: decodePath(visit.page.href), demo: name, styling, file };
      const finding = { kind, ...place, message, rule, selector, html, hint };
      findings.set(JSON.stringify(finding), { severity: 'error', ...finding });
    }
  }
  return { findings: [...findings.values()], known: counts };
}

/** The entries of `check.known` that a run over everything did not need. */
export function findUnmatched(known: KnownCount[]): BrowserFinding[] {
  return known
    .filter(({ count }) => count === 0)
    .map(({ count, reason, ...pattern }) => ({
      kind: 'unmatched-known',
      severity: 'warning',
      message: `Nothing matches ${JSON.stringify(pattern)} any more.`,
      hint: 'Remove it from check.known.',
    }));
}
