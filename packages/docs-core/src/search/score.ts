import { WEIGHTS } from './format.js';
import type { Match } from './look-up.js';
import { readPostings, type IndexReader } from './read-index.js';
import type { Need } from './read-query.js';

/** What one need gives each page, and each entry that has it. */
export interface NeedScores {
  pages: Map<number, number>;
  entries: Map<number, number>;
  /** What a page gives all its entries, by its title, its opening and what is around it. */
  inherited: Map<number, number>;
}

/** The weight that earns half of a term's worth: BM25's `k1`. */
const HALF = { page: 28, entry: 14 };
const CONTEXT_WEIGHT = 30;
/** Below 1, as the rarest word of a question is often one that the answer does not use. */
const RARITY_POWER = 0.6;
/** What any page but a guide counts for, so that hundreds of them hardly change which words are rare. */
const MINOR_VOTE = 0.05;

const saturate = (weight: number, half: number) => weight / (weight + half);

function raise(scores: Map<number, number>, key: number, score: number): void {
  if (score > (scores.get(key) ?? 0)) scores.set(key, score);
}

function countVotes(index: IndexReader, pages: Iterable<number>): number {
  let votes = 0;
  for (const page of pages) votes += index.manifest.classes[page] === 'g' ? 1 : MINOR_VOTE;
  return votes;
}

function addWeights(index: IndexReader, { lists }: Match) {
  const entries = new Map<number, number>();
  const pages = new Map<number, { own: number; inside: number }>();
  function add(id: number, weight: number) {
    const number = index.getPageNumber(id);
    const page = pages.get(number) ?? { own: 0, inside: 0 };
    pages.set(number, page);
    if (weight === WEIGHTS.context) return void (page.own += CONTEXT_WEIGHT);
    entries.set(id, (entries.get(id) ?? 0) + weight);
    if (id === index.starts[number]) page.own += weight;
    // Rows are each about something else, where a guide's sections add up to its subject.
    else if (index.isReference(number)) page.inside = Math.max(page.inside, weight);
    else page.inside += weight;
  }
  for (const postings of lists) readPostings(postings, add);
  return { entries, pages };
}

/** BM25, over weights that already allow for the field and for the length of the page. */
export function scoreNeed(index: IndexReader, { matches, share }: Need): NeedScores {
  const all = countVotes(index, index.starts.keys());
  const scores: NeedScores = { pages: new Map(), entries: new Map(), inherited: new Map() };
  let most = Infinity;

  for (const [at, match] of matches.entries()) {
    const { entries, pages } = addWeights(index, match);
    const votes = countVotes(index, pages.keys());
    const rarity = Math.min(most, Math.log(1 + (all - votes + 0.5) / (votes + 0.5)));
    // A rare synonym or completion is worth no more than the word itself.
    if (at === 0 && match.closeness === 1) most = rarity;
    const worth = share * match.closeness * rarity ** RARITY_POWER;
    for (const [page, { own, inside }] of pages) {
      raise(scores.pages, page, worth * saturate(own + inside, HALF.page));
      raise(scores.inherited, page, worth * saturate(own, HALF.entry));
    }
    for (const [id, weight] of entries) {
      raise(scores.entries, id, worth * saturate(weight, HALF.entry));
    }
  }
  return scores;
}
