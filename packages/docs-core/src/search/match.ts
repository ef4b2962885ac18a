import { getEditDistance } from '../text/edit-distance.js';

/** What is left of an English word without its ending. Every form of the word starts with it. */
export function getStem(word: string): string {
  const stem = word
    .replace(/(?:ies|ied|ing|ed|es|(?<!s)s|e|y)$/, '')
    .replace(/([^aeiou])\1$/, '$1');
  return stem.length < 3 ? word : stem;
}

/** Makes a function that tells how well a term answers a typed word, from 0 to 1. */
export function createMatcher(word: string): (term: string) => number {
  const stem = getStem(word);
  return (term) => {
    if (term === word) return 1;
    if (!term.startsWith(stem)) return 0;
    if (getStem(term) === stem) return 0.85;
    return term.startsWith(word) ? 0.55 + (0.25 * word.length) / term.length : 0;
  };
}

/** The same for a word that matches nothing, and so may have a typo. */
export function createTypoMatcher(word: string): (term: string) => number {
  const allowed = word.length < 4 ? 0 : word.length < 9 ? 1 : 2;
  return (term) => {
    if (Math.abs(term.length - word.length) > allowed) return 0;
    const distance = getEditDistance(word, term);
    return distance <= allowed ? 0.6 / distance : 0;
  };
}
