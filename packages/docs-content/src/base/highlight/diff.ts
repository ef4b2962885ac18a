import { TOKEN_CLASSES } from '@vitrine/docs-core';
import type { Grammar } from './grammar.js';
import { createLineReader, type Line } from './line.js';

/** Marks the changed lines of a diff, and highlights what follows their signs with `grammar`. */
export function readDiff(lines: string[], grammar: Grammar | undefined): Line[] {
  // Each side is a program of its own: a removed line may open what an added one opens again.
  const readOld = createLineReader(grammar);
  const readNew = createLineReader(grammar);
  const startsFile = (index: number) =>
    lines[index]?.startsWith('--- ') && lines[index + 1]?.startsWith('+++ ');

  return lines.map((text, index): Line => {
    if (/^(@@|diff --git )/.test(text) || startsFile(index) || startsFile(index - 1)) {
      return { tokens: [{ text, className: TOKEN_CLASSES.comment }] };
    }
    const sign = { text: text.charAt(0), className: '' };
    if (sign.text === '+') return { change: 'added', tokens: [sign, ...readNew(text.slice(1))] };
    if (sign.text === '-') return { change: 'removed', tokens: [sign, ...readOld(text.slice(1))] };
    readOld(text);
    return { tokens: readNew(text) };
  });
}
