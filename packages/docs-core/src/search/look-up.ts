import type { Postings, SearchTerms } from './format.js';
import type { IndexReader } from './read-index.js';
import { getStem, isTitleTerm } from './terms.js';

/** One reading of a typed word. */
export interface Match {
  /** What to mark in the results. */
  terms: string[];
  /** They count as one term. */
  lists: Postings[];
  /** How surely it is what the reader meant, from 0 to 1. */
  closeness: number;
}

const SYNONYM = 0.65;
const MAX_COMPLETIONS = 64;

async function readTerm(index: IndexReader, term: string) {
  const found = (await index.readNear(term)).find(
    ([each, value]) => each === term && typeof value !== 'string',
  );
  const [, postings, synonyms] = found ?? [];
  return { postings: typeof postings === 'object' ? postings : [], synonyms };
}

/** A word in any of its forms, and then its synonyms. */
export async function matchWord(index: IndexReader, form: string): Promise<Match[]> {
  const term = getStem(form);
  const { postings, synonyms } = await readTerm(index, term);
  return [
    ...(postings.length > 0 ? [{ terms: [term], lists: [postings], closeness: 1 }] : []),
    ...(synonyms ? [{ terms: synonyms[0], lists: [synonyms[1]], closeness: SYNONYM }] : []),
  ];
}

const toStems = (records: SearchTerms): string[] => [
  ...new Set(records.map(([term, value]) => (typeof value === 'string' ? value : term))),
];

/** The longer words that start with what is typed, each as close as it is complete. */
export async function matchPrefix(index: IndexReader, prefix: string): Promise<Match[]> {
  const records = (await index.findTerms(prefix))
    .filter(([term]) => !isTitleTerm(term))
    .sort(([a], [b]) => a.length - b.length);
  return Promise.all(
    toStems(records)
      .slice(0, MAX_COMPLETIONS)
      .map(async (term) => ({
        terms: [term],
        lists: [(await readTerm(index, term)).postings],
        closeness: 0.6 + 0.4 * Math.min(1, prefix.length / term.length),
      })),
  );
}

/** One Chinese character, wherever it stands: the index has it paired with whatever follows. */
export async function matchCharacter(index: IndexReader, character: string): Promise<Match[]> {
  const lists = (await index.findTerms(character)).flatMap(([term, postings]) =>
    typeof postings === 'object' && [...term].length <= 2 && postings.length > 0 ? [postings] : [],
  );
  return lists.length > 0 ? [{ terms: [], lists, closeness: 1 }] : [];
}
