import { getStem } from './terms.js';
import { findWords, fold, isUnspaced, splitCamelCase } from './words.js';

/** Plain text in pieces. Those at odd positions match the query. */
export type MarkedText = string[];

type Range = [start: number, end: number];

const EXCERPT_LENGTH = 170;
/** What is shown before a match, which has to fit on a phone's line. Chinese is twice as wide. */
const LEAD = { spaced: 24, unspaced: 8 };
/** Matches within this many characters are read together. */
const NEAR = 64;

function findInWord(word: string, terms: Set<string>, typed: string[]): Range[] {
  if (isUnspaced(word)) {
    return [...typed, ...terms]
      .filter(isUnspaced)
      .flatMap((term) =>
        [...word.matchAll(new RegExp(`(?=${term})`, 'gu'))].map(({ index }): Range => [
          index,
          index + term.length,
        ]),
      );
  }
  let start = 0;
  return splitCamelCase(word).flatMap((part): Range[] => {
    const at = start;
    start += part.length;
    const tail = word.slice(at);
    const whole = [tail, part].find((text) => terms.has(getStem(fold(text))));
    if (!whole) return [];
    // Of a word that is still being typed, only that much.
    const prefix = typed.at(-1) ?? '';
    const isPart = fold(whole).startsWith(prefix) && getStem(prefix) !== getStem(fold(whole));
    return [[at, at + (isPart ? Math.min(prefix.length, whole.length) : whole.length)]];
  });
}

export interface Marker {
  mark(text: string): MarkedText;
  /** A short part of the first text that has a match, or else the start of the first text. */
  excerpt(texts: string[]): MarkedText;
}

/** `typed` are the query's words, and `terms` are what they matched. */
export function createMarker(typed: string[], terms: Set<string>): Marker {
  const find = (text: string): Range[] =>
    findWords(text)
      .flatMap(({ 0: word, index }) =>
        findInWord(word, terms, typed).map(([start, end]): Range => [index + start, index + end]),
      )
      .sort(([a], [b]) => a - b);

  function mark(text: string): MarkedText {
    const cuts: number[] = [];
    for (const [start, end] of find(text)) {
      const last = cuts.at(-1) ?? -1;
      if (start > last) cuts.push(start, end);
      else cuts[cuts.length - 1] = Math.max(last, end);
    }
    return [0, ...cuts].map((start, index) => text.slice(start, cuts[index]));
  }

  function excerpt(texts: string[]): MarkedText {
    const text = texts.find((each) => find(each).length > 0) ?? texts.find(Boolean) ?? '';
    const ranges = find(text).slice(0, 50);
    const variety = ranges.map(([from]) => {
      const near = ranges.filter(([start]) => start >= from && start < from + NEAR);
      return new Set(near.map((range) => fold(text.slice(...range)))).size;
    });
    const [match = 0] = ranges[variety.indexOf(Math.max(...variety))] ?? [];
    const from = match - (isUnspaced(text.slice(match, match + 2)) ? LEAD.unspaced : LEAD.spaced);
    const start = from <= 0 ? 0 : from + text.slice(from, match).indexOf(' ') + 1;
    const end = start + EXCERPT_LENGTH;
    // A cut may fall inside a character that takes two code units.
    const part = text.slice(start, end).replace(/\p{Surrogate}/gu, '');
    return mark(`${start > 0 ? '…' : ''}${part}${end < text.length ? '…' : ''}`);
  }

  return { mark, excerpt };
}
