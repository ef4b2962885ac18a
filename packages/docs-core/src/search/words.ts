const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}`;
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])`;
/** A letter that its signs make another name: C++, C#. */
const SIGNED_LETTER = String.raw`[A-Za-z](?:\+\+|#)(?!${LETTER})`;
const OPERATOR = String.raw`\?\.(?!\s|$)|\.\.\.|::|->|[&|?!=<>+*%^~$@#]{1,3}`;
const WORD = new RegExp(`[${UNSPACED}]+|${SIGNED_LETTER}|${LETTER}+|${OPERATOR}`, 'gu');
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const CAMEL_HUMP = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
/** Accents, then the points of Hebrew, then Arabic's stretching stroke and vowel signs. */
const OPTIONAL_MARK = /[\u0300-\u036f]|[\u0591-\u05c7]|\u0640|[\u064b-\u065f]/g;
const MAX_LENGTH = 64;

/** Whether a word is in a script that puts no spaces between words. */
export const isUnspaced = (word: string): boolean => STARTS_UNSPACED.test(word);

export const isSymbol = (word: string): boolean => !/[\p{L}\p{M}\p{N}]/u.test(word);

/** A text's words and operators. A run of Chinese is one. */
export const listWords = (text: string): string[] => text.match(WORD) ?? [];

export const findWords = (text: string): RegExpExecArray[] => [...text.matchAll(WORD)];

export const splitCamelCase = (word: string): string[] => word.split(CAMEL_HUMP);

/** Without case, accents, vowel signs or full-width forms. */
export function fold(word: string): string {
  const plain = word.normalize('NFKD').replace(OPTIONAL_MARK, '');
  return plain.normalize().toLowerCase().slice(0, MAX_LENGTH);
}
