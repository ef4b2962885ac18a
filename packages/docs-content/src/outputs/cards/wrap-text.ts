const WORDS = new Intl.Segmenter(undefined, { granularity: 'word' });
const CHARACTERS = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

/** More than any card has room for. */
const MAX_LENGTH = 400;

/** The pieces between which a line may break. Punctuation stays with its word. */
function listPieces(text: string): string[] {
  const pieces: string[] = [];
  for (const { segment } of WORDS.segment(text)) {
    const last = pieces.at(-1);
    const closes = /^[\s\p{Pe}\p{Pf}\p{Po}\p{Pd}]/u.test(segment) && !last?.endsWith(' ');
    if (last && (closes || /[\p{Ps}\p{Pi}]$/u.test(last))) pieces[pieces.length - 1] += segment;
    else pieces.push(segment);
  }
  return pieces;
}

const splitCharacters = (text: string) => [...CHARACTERS.segment(text)].map((each) => each.segment);

/** A text in at most `maxLines` lines that `fit`, with an ellipsis if it is cut short. */
export function wrapText(
  text: string,
  maxLines: number,
  fits: (line: string) => boolean,
): string[] {
  const clean = text.replace(/\s+/g, ' ').trim();
  if (fits(clean.slice(0, MAX_LENGTH))) return [clean];
  const pieces = listPieces(clean.slice(0, MAX_LENGTH))
    // A long name in code breaks between its words, and else anywhere.
    .flatMap((piece) =>
      piece.length < 16 || fits(piece) ? piece : piece.split(/(?<=[a-z])(?=[A-Z])/),
    )
    .flatMap((piece) => (piece.length < 16 || fits(piece) ? piece : splitCharacters(piece)));
  const lines: string[] = [];
  let line = '';
  for (const piece of pieces) {
    const isLast = lines.length === maxLines - 1;
    if (!line || fits((line + piece).trimEnd() + (isLast ? '…' : ''))) line += piece;
    else if (isLast) return [...lines, `${line.trimEnd()}…`];
    else {
      lines.push(line.trimEnd());
      line = piece;
    }
  }
  return [...lines, line];
}
