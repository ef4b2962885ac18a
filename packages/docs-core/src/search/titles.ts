import { WEIGHTS } from './format.js';
import type { QueryWord } from './parse-query.js';
import { readPostings, type IndexReader } from './read-index.js';
import { getTitleTerm, isTitleTerm } from './terms.js';

export interface TitleScore {
  /** Above 0 for what the query names outright, which comes before all that it only describes. */
  tier: number;
  /** How much of the title the query is, by how much such a title says: from 0 to 1. */
  share: number;
}

export const TIERS: Record<'page' | 'pageButForSpaces' | 'row', number> = {
  page: 3,
  pageButForSpaces: 2,
  row: 1,
};

/** The entries whose title is the query or starts with it, and the rows that one of its words names. */
export async function scoreTitles(
  index: IndexReader,
  query: string,
  words: QueryWord[],
): Promise<Map<number, TitleScore>> {
  const titles = new Map<number, TitleScore>();
  function raise(id: number, tier: number, share: number) {
    const last = titles.get(id) ?? { tier, share };
    titles.set(id, { tier: Math.max(tier, last.tier), share: Math.max(share, last.share) });
  }

  // A name in a list of changes is only a mention of it.
  const isDeclared = (id: number, weight: number) =>
    weight === WEIGHTS.identifier && index.manifest.classes[index.getPageNumber(id)] !== 'h';

  function getTier(id: number, weight: number, sameSpaces: boolean): number {
    const page = index.getPageNumber(id);
    const isName = sameSpaces && isDeclared(id, weight);
    if (id !== index.starts[page]) return isName ? TIERS.row : 0;
    if (!index.isReference(page)) return sameSpaces ? TIERS.page : TIERS.pageButForSpaces;
    // `bar chart` and `position` are words. `BarChart` and `Position` are names.
    return isName || (sameSpaces && /^\s*<?\p{Lu}/u.test(query)) ? TIERS.page : 0;
  }

  async function readWhole() {
    const wanted = getTitleTerm(query);
    const letters = wanted.slice(0, wanted.lastIndexOf('='));
    const [exact, longer] = await Promise.all([
      index.findTerms(`${letters}=`),
      index.findTerms(letters, 1),
    ]);
    const isUnfinishedName = exact.length === 0 && words.length === 1 && words[0]?.parts.length;
    for (const [term, postings] of [...exact, ...longer]) {
      if (typeof postings === 'string' || !isTitleTerm(term)) continue;
      const typed = letters.length / term.lastIndexOf('=');
      readPostings(postings, (id, weight) => {
        const tier = typed === 1 ? getTier(id, weight, term === wanted) : 0;
        const isMeant = isUnfinishedName && isDeclared(id, weight);
        raise(id, isMeant ? TIERS.row : tier, typed ** 2 * Math.sqrt(weight / WEIGHTS.page));
      });
    }
  }

  // `DatePicker minDate` names a row. `minDate not working` asks a question.
  const isQualified =
    words.length === 2 &&
    query
      .trim()
      .split(/[\s.]+/)
      .every((word) => /\p{Lu}/u.test(word));

  async function readName({ form }: QueryWord) {
    const [[, postings] = []] = await index.findTerms(`${form}=1`);
    if (typeof postings !== 'object') return;
    readPostings(postings, (id, weight) => {
      const isRow = id !== index.starts[index.getPageNumber(id)];
      if (isRow && isDeclared(id, weight)) raise(id, isQualified ? TIERS.row : 0, 1);
    });
  }

  await Promise.all([readWhole(), ...words.filter(({ parts }) => parts.length > 0).map(readName)]);
  return titles;
}
