import { WEIGHTS, type SearchTerms } from './format.js';
import { createMatcher, createTypoMatcher, getStem } from './match.js';
import { readPostings, type IndexReader } from './read-index.js';
import { getTitleTerm } from './terms.js';

export interface WordScores {
  /** The terms that it matched, to be marked in the results. */
  terms: string[];
  scores: Map<number, number>;
  /** The entries that have it themselves, and not only around them. */
  own: Set<number>;
}

function scoreTerms(terms: SearchTerms, match: (term: string) => number): WordScores {
  const word: WordScores = { terms: [], scores: new Map(), own: new Set() };
  for (const [term, postings] of terms) {
    const closeness = term.includes('=') ? 0 : match(term);
    if (closeness === 0) continue;
    word.terms.push(term);
    readPostings(postings, (id, weight) => {
      const isContext = weight === WEIGHTS.context;
      if (!isContext) word.own.add(id);
      // To name the product or the page says more than a passing mention does.
      const score = (isContext ? 2 * WEIGHTS.text : weight) * closeness;
      if (score > (word.scores.get(id) ?? 0)) word.scores.set(id, score);
    });
  }
  return word;
}

export async function scoreWord(index: IndexReader, word: string): Promise<WordScores> {
  const found = scoreTerms(await index.findTerms(getStem(word)), createMatcher(word));
  if (found.terms.length > 0 || word.length < 4) return found;
  return scoreTerms(await index.findTerms(word.slice(0, 2)), createTypoMatcher(word));
}

export interface TitleScore {
  /** For a title that is the query: higher for a page, and when the spaces are the same too. */
  tier: number;
  /** For a title that starts with the query, from 0 to 1. */
  share: number;
}

function getTier(weight: number, sameSpaces: boolean): number {
  if (weight >= WEIGHTS.alias) return sameSpaces ? 5 : 4;
  if (!sameSpaces) return 1;
  return weight === WEIGHTS.identifier ? 3 : 2;
}

/** The entries whose title is the query, or starts with it. */
export async function scoreTitles(
  index: IndexReader,
  query: string,
): Promise<Map<number, TitleScore>> {
  const wanted = getTitleTerm(query);
  const letters = wanted.slice(0, wanted.indexOf('='));
  const titles = new Map<number, TitleScore>();
  for (const [term, postings] of await index.findTerms(letters)) {
    const length = term.indexOf('=');
    if (length < 0) continue;
    readPostings(postings, (id, weight) => {
      const { tier = 0, share = 0 } = titles.get(id) ?? {};
      titles.set(id, {
        tier: Math.max(tier, length === letters.length ? getTier(weight, term === wanted) : 0),
        share: Math.max(share, (letters.length / length) * (weight / WEIGHTS.page)),
      });
    });
  }
  return titles;
}
