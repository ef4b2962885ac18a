import { divide } from './divide.js';
import { findSynonyms } from './synonyms.js';
import { toPostings, type TermTable } from './term-table.js';

type TermRecord = [term: string, ...rest: unknown[]];

/** About 12 kB to load, and nearly every word that a reader could mean. */
const MAX_COMMON_WORDS = 3000;
const MAX_WORD_LENGTH = 16;

/** The sorted terms as at most `count` files, each with its first term. */
export function writeTerms(
  table: TermTable,
  synonymGroups: string[][],
  count: number,
): { first: string; json: string }[] {
  const synonyms = findSynonyms(table, synonymGroups);
  const records: TermRecord[] = [
    ...[...new Set([...table.terms.keys(), ...synonyms.keys()])].map((term): TermRecord => {
      const postings = toPostings(table.terms.get(term) ?? []);
      const found = synonyms.get(term);
      return found
        ? [term, postings, [found.terms, toPostings(found.occurrences)]]
        : [term, postings];
    }),
    ...[...table.forms]
      .filter(([form]) => !table.terms.has(form) && !synonyms.has(form))
      .map(([form, { stem }]): TermRecord => [form, stem]),
  ];
  const written = records
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map((record) => ({ first: record[0], json: JSON.stringify(record) }));
  return divide(written, count, ({ json }) => json.length).map((run) => ({
    first: run[0]?.first ?? '',
    json: `[${run.map(({ json }) => json).join()}]`,
  }));
}

/** The words that a typo is compared with, commonest first. */
export function listCommonWords({ forms }: TermTable): string[] {
  return [...forms]
    .filter(
      ([form]) => form.length > 2 && form.length <= MAX_WORD_LENGTH && /^\p{Ll}+$/u.test(form),
    )
    .sort(([, a], [, b]) => b.count - a.count)
    .slice(0, MAX_COMMON_WORDS)
    .map(([form]) => form);
}
