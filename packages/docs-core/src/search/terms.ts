import { stem } from 'porter2';
import { isStopWord } from './stop-words.js';
import { fold, isSymbol, isUnspaced, listWords, splitCamelCase } from './words.js';

/** The most words that are also tried as one: `rich tree view`. */
const MAX_JOINED = 3;
const MAX_TAILS = 8;

/** The term that all forms of an English word share. Any other word is its own. */
export const getStem = (form: string): string => (/^[a-z]{3,}$/.test(form) ? stem(form) : form);

/** Each character with the next. A dictionary would cut a query and a page in different places. */
export function getPairs(word: string): string[] {
  return [...word].map((character, index, all) => character + (all[index + 1] ?? ''));
}

/** Each run of two or three neighbours. */
export const listRuns = <Word>(words: Word[]): Word[][] =>
  words.flatMap((_, at) =>
    words.slice(at + 1, at + MAX_JOINED).map((_, more) => words.slice(at, at + more + 2)),
  );

const known = new Map<string, string[]>();

function getFormsOfWord(word: string): string[] {
  if (isUnspaced(word)) return getPairs(fold(word));
  let forms = known.get(word);
  if (!forms) {
    const parts = splitCamelCase(word);
    // Each tail too, so that `pageSize` finds `autoPageSize`.
    const tails = parts.slice(0, -1).map((_, at) => parts.slice(at).join(''));
    forms = [...tails.slice(0, MAX_TAILS), ...parts]
      .map(fold)
      .filter((form) => form && !isStopWord(form));
    if (known.size > 100_000) known.clear();
    known.set(word, forms);
  }
  return forms;
}

/** A text's words and the parts of its names, folded and with repeats, but not yet stemmed. */
export const getForms = (text: string): string[] => listWords(text).flatMap(getFormsOfWord);

/** The terms under which a text is found, with repeats. */
export const getTerms = (text: string): string[] => getForms(text).map(getStem);

/** Each run of two or three words as one word, so that `datepicker` finds "Date Picker". */
export function getJoinedForms(text: string): string[] {
  const words = listWords(text)
    .map(fold)
    .filter((word) => !isStopWord(word));
  return listRuns(words).map((run) => fold(run.join('')));
}

/** A whole title as one term, with its count of words: `datepicker=1` and `datepicker=2` are near. */
export function getTitleTerm(title: string): string {
  const all = listWords(title);
  const words = all.every(isSymbol) ? all : all.filter((word) => !isSymbol(word));
  return `${fold(words.join(''))}=${words.length}`;
}

export const isTitleTerm = (term: string): boolean => /=\d+$/.test(term);
