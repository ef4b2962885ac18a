/** What the filter reads of a row. */
export interface RowText {
  name: string;
  type: string;
  description: string;
}

/** Whether a word of the text, or of a name in it, starts at an index: `Size` in `pageSize`, not `SX` in `JSX`. */
function startsWord(text: string, index: number): boolean {
  const before = text.charAt(index - 1);
  const rest = text.slice(index, index + 2);
  if (!/[a-z\d]/i.test(before) || !/^[a-z]/i.test(rest)) return true;
  return (/[A-Z]/.test(before) ? /^[A-Z][a-z]/ : /^[A-Z]/).test(rest);
}

function hasWord(text: string, word: string): boolean {
  const lower = text.toLowerCase();
  for (let index = lower.indexOf(word); index >= 0; index = lower.indexOf(word, index + 1))
    if (startsWord(text, index)) return true;
  return false;
}

/** How well a row matches some words in lower case. It is 0 unless the row has them all. */
export function rankRow({ name, type, description }: RowText, words: string[]): number {
  const scores = words.map((word): number =>
    hasWord(name, word) ? 8 : hasWord(type, word) ? 2 : hasWord(description, word) ? 1 : 0,
  );
  if (scores.includes(0)) return 0;
  const [lower, whole] = [name.toLowerCase(), words.join('')];
  const bonus = `.${lower}`.endsWith(`.${whole}`) ? 100 : lower.startsWith(whole) ? 50 : 0;
  // Of names that match, a shorter one is nearer to what was typed.
  const brevity = scores.includes(8) ? 1 / (name.length + 1) : 0;
  return scores.reduce((sum, score) => sum + score, bonus + brevity);
}
