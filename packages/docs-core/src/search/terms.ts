const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const CAMEL_HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const MAX_LENGTH = 64;

/** Whether a word is in a script that puts no spaces between words. */
export const isUnspaced = (word: string): boolean => STARTS_UNSPACED.test(word);

export const findWords = (text: string): RegExpExecArray[] => [...text.matchAll(WORD)];

export const splitCamelCase = (word: string): string[] => word.split(CAMEL_HUMP);

/** Accents, then the points of Hebrew, then Arabic's stretching stroke and vowel signs. */
const OPTIONAL_MARK = /[\u0300-\u036f]|[\u0591-\u05c7]|\u0640|[\u064b-\u065f]/g;

/** Without case, accents, vowel signs or full-width forms. */
export function fold(word: string): string {
  const plain = word.normalize('NFKD').replace(OPTIONAL_MARK, '');
  return plain.normalize().toLowerCase().slice(0, MAX_LENGTH);
}

/** Overlapping pairs find any phrase, where a dictionary finds only the words that it would cut. */
function getPairs(word: string): string[] {
  return [...fold(word)].map((character, index, all) => character + (all[index + 1] ?? ''));
}

const known = new Map<string, string[]>();

function getTermsOfWord(word: string): string[] {
  if (isUnspaced(word)) return getPairs(word);
  let terms = known.get(word);
  if (!terms) {
    const parts = splitCamelCase(word);
    // Each tail too, so that `pageSize` finds `autoPageSize`.
    const tails = parts.slice(0, Math.min(parts.length - 1, 8)).map((_, at) => parts.slice(at));
    terms = [...tails.map((tail) => tail.join('')), ...parts].map(fold);
    if (known.size > 100_000) known.clear();
    known.set(word, terms);
  }
  return terms;
}

/** The terms under which a text is found, with repeats. */
export function getTerms(text: string): string[] {
  return (text.match(WORD) ?? []).flatMap(getTermsOfWord);
}

/** The terms that a query asks for. */
export function getQueryTerms(query: string): string[] {
  const terms = (query.match(WORD) ?? []).flatMap((word) => {
    if (!isUnspaced(word)) return fold(word);
    const pairs = getPairs(word);
    return pairs.length > 1 ? pairs.slice(0, -1) : pairs;
  });
  return [...new Set(terms)].filter(Boolean);
}

/** A whole title as one term, with its count of words: `datepicker=1` and `datepicker=2` are near. */
export function getTitleTerm(title: string): string {
  const words = title.match(WORD) ?? [];
  return `${fold(words.join(''))}=${words.length}`;
}
