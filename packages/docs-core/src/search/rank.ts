import { WEIGHTS } from './format.js';
import type { IndexReader } from './read-index.js';
import type { TitleScore, WordScores } from './score.js';

const PRODUCT_BOOST = 1.6;
/** What each further result of a page keeps of its score, so that one page does not fill the list. */
const CROWDING = 0.85;

/** The entries that have every word or, when none has, the most words and at least half of them. */
function combine(words: WordScores[], total: number, titled: boolean): Map<number, number> {
  const rarities = words.map(({ scores }) => Math.log(2 + total / (1 + scores.size)));
  const sum = rarities.reduce((a, b) => a + b, 0);
  const candidates = new Set(words.flatMap(({ own }) => [...own]));
  const scores = new Map<number, number>();
  let needed = titled ? words.length : Math.ceil(words.length / 2);

  for (const id of candidates) {
    let [count, score] = [0, 0];
    for (const [index, word] of words.entries()) {
      const part = word.scores.get(id) ?? 0;
      if (part > 0) count += 1;
      score += (part * (rarities[index] ?? 0)) / sum;
    }
    if (count > needed) scores.clear();
    needed = Math.max(needed, count);
    if (count === needed) scores.set(id, score);
  }
  return scores;
}

/** The numbers of the entries that answer a query, best first. */
export function rank(
  index: IndexReader,
  words: WordScores[],
  titles: Map<number, TitleScore>,
  productId: string | undefined,
): number[] {
  const { pages, products } = index.manifest;
  const [, start = 0, end = 0] = products.find(([id]) => id === productId) ?? [];
  const total = pages.reduce((a, b) => a + b, 0);
  const scores = combine(words, total, titles.size > 0);

  const hits = [...new Set([...scores.keys(), ...titles.keys()])].map((id) => {
    const { tier = 0, share = 0 } = titles.get(id) ?? {};
    const score = (scores.get(id) ?? WEIGHTS.row) + share * WEIGHTS.page;
    return { id, tier, score: id >= start && id < end ? score * PRODUCT_BOOST : score };
  });
  const sort = () => hits.sort((a, b) => b.tier - a.tier || b.score - a.score || a.id - b.id);

  const shown = new Map<number, number>();
  for (const hit of sort()) {
    const page = index.getPageNumber(hit.id);
    const count = shown.get(page) ?? 0;
    hit.score *= CROWDING ** Math.min(count, 5);
    shown.set(page, count + 1);
  }
  return sort().map(({ id }) => id);
}
