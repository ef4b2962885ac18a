import { getStem, POSTING_BASE, WEIGHTS } from '@vitrine/docs-core/search';
import type { WeighedEntry } from './list-entries.js';

/** Entries' numbers in rising order, each × `POSTING_BASE` + a weight. */
export type Occurrences = number[];

export interface TermTable {
  terms: Map<string, Occurrences>;
  /** Each word as it is written, with its stem and how often it stands in prose or a title. */
  forms: Map<string, { stem: string; count: number }>;
}

export const createTermTable = (): TermTable => ({ terms: new Map(), forms: new Map() });

function toStem({ forms }: TermTable, form: string): string {
  let known = forms.get(form);
  if (!known) forms.set(form, (known = { stem: getStem(form), count: 0 }));
  known.count += 1;
  return known.stem;
}

function post({ terms }: TermTable, term: string, id: number, weight: number): void {
  const occurrence = id * POSTING_BASE + weight;
  if (!terms.get(term)?.push(occurrence)) terms.set(term, [occurrence]);
}

export function addContext(table: TermTable, id: number, forms: Set<string>): void {
  const terms = new Set([...forms].map((form) => toStem(table, form)));
  for (const term of terms) post(table, term, id, WEIGHTS.context);
}

export function addEntry(table: TermTable, id: number, { fields, titles }: WeighedEntry): void {
  const weights = new Map<string, number>();
  for (const [forms, weight] of fields) {
    for (const form of forms) {
      const term = toStem(table, form);
      weights.set(term, (weights.get(term) ?? 0) + weight);
    }
  }
  for (const [term, weight] of titles) {
    if (term !== '=0') weights.set(term, Math.max(weight, weights.get(term) ?? 0));
  }
  for (const [term, weight] of weights) {
    const fitted = Math.min(Math.max(Math.round(weight), WEIGHTS.context + 1), POSTING_BASE - 1);
    post(table, term, id, fitted);
  }
}

export const getId = (occurrence: number): number => Math.floor(occurrence / POSTING_BASE);

/** As the index stores them: by the gaps between entries, which are short to write. */
export const toPostings = (occurrences: Occurrences): number[] =>
  occurrences.map((each, at) => each - getId(occurrences[at - 1] ?? 0) * POSTING_BASE);
