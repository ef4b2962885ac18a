import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';

/** An excerpt may `return` outside a function, and leave names unused. */
const ALLOWED = new Set([1108, 6133, 6192, 6196, 6198, 6199, 6205]);
/** An unknown name, in each of the compiler's wordings. */
const UNKNOWN_NAME = new Set([2304, 2503, 2552, 2686, 18004]);
const SIBLING_ELEMENTS = 2657;

/** What to report of a type error in a block. The imports of shared names follow its `lastLine`. */
export function explainError(
  found: Diagnostic,
  { code, isSyntax }: { code: number; isSyntax: boolean },
  lastLine: number,
): Diagnostic[] {
  const line = found.line ?? 1;
  // After the block, only code that it left open can be at fault.
  if (ALLOWED.has(code) || (line > lastLine && !isSyntax)) return [];
  const cause = UNKNOWN_NAME.has(code)
    ? 'Import it above a // ---cut--- line, which hides it from readers, or export it from content/_snippets.ts for every block.'
    : code === SIBLING_ELEMENTS
      ? 'End each element with a semicolon, or put <> and </> around them.'
      : found.hint;
  const hint = `${cause} To skip this block, write nocheck after its language.`;
  return [{ ...found, line: Math.min(line, lastLine), hint }];
}
