import { getJoinedForms, getStem, getTerms, getTitleTerm } from '@vitrine/docs-core/search';
import { getId, type Occurrences, type TermTable } from './term-table.js';

export interface Synonyms {
  /** What to mark in a result. */
  terms: string[];
  occurrences: Occurrences;
}

/** The term that a query with this phrase looks up: its words as one. */
function getKey(phrase: string): string {
  const [joined] = getJoinedForms(phrase).sort((a, b) => b.length - a.length);
  return getStem(joined ?? getTitleTerm(phrase).replace(/=\d+$/, ''));
}

/** Where all of a phrase's words stand in one entry. */
function findPhrase({ terms: table }: TermTable, phrase: string): Synonyms {
  const key = getKey(phrase);
  const isOneWord = getJoinedForms(phrase).length === 0 && table.has(key);
  const all = isOneWord ? [key] : getTerms(phrase);
  // The last character of Chinese stands alone, where a page has it paired with the next.
  const terms = all.filter((term, at) => !all[at - 1]?.endsWith(term));
  const [rarest = [], ...others] = terms
    .map((term) => table.get(term) ?? [])
    .sort((a, b) => a.length - b.length);
  const sets = others.map((occurrences) => new Set(occurrences.map(getId)));
  return { terms, occurrences: rarest.filter((each) => sets.every((ids) => ids.has(getId(each)))) };
}

/** For each term that has synonyms, where they stand. A query then reads no further file for them. */
export function findSynonyms(table: TermTable, groups: string[][]): Map<string, Synonyms> {
  const related = new Map<string, Map<string, Synonyms>>();
  for (const group of groups) {
    const found = group.map((phrase) => [getKey(phrase), findPhrase(table, phrase)] as const);
    for (const [key] of found) {
      const others = found.filter(
        ([other, { occurrences }]) => other !== key && occurrences.length,
      );
      if (others.length > 0) related.set(key, new Map([...(related.get(key) ?? []), ...others]));
    }
  }
  return new Map(
    [...related].map(([key, phrases]) => {
      const all = [...phrases.values()];
      const terms = [...new Set(all.flatMap((each) => each.terms))];
      return [
        key,
        { terms, occurrences: all.flatMap((each) => each.occurrences).sort((a, b) => a - b) },
      ];
    }),
  );
}
