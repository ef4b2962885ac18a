import type { NavFlags } from '../navigation/types.js';
import type { SearchEntry } from './format.js';
import { createMarker, type MarkedText } from './mark.js';
import { rank } from './rank.js';
import { readIndex, type LoadFile } from './read-index.js';
import { scoreTitles, scoreWord } from './score.js';
import { getQueryTerms, isUnspaced } from './terms.js';

export interface SearchResult {
  kind: SearchEntry['kind'];
  /** With its language and base path, and an anchor unless it is a whole page. */
  href: string;
  title: MarkedText;
  /** What it is in, from the outside: product, page, section. */
  place: string[];
  excerpt: MarkedText;
  /** The language of its title and excerpt. */
  language: string;
  flags: NavFlags;
}

export interface SearchResults {
  results: SearchResult[];
  /** How many there are without the limit. */
  total: number;
}

export interface SearchOptions {
  /** The product whose results come first among equals. */
  productId?: string;
  /** @default 8 */
  limit?: number;
}

export type Search = (query: string, options?: SearchOptions) => Promise<SearchResults>;

/** Each term may cost a request, and a reader may paste a whole page. */
const MAX_TERMS = 16;

/** Searches one language's index. It asks `load` only for the files that a query needs. */
export function createSearch(load: LoadFile): Search {
  return async (query, { productId, limit = 8 } = {}) => {
    const index = await readIndex(load);
    const typed = getQueryTerms(query).slice(0, MAX_TERMS);
    if (typed.length === 0) return { results: [], total: 0 };

    const [titles, words] = await Promise.all([
      scoreTitles(index, query),
      Promise.all(typed.map((word) => scoreWord(index, word))),
    ]);
    // A pair of characters that the site never uses most likely straddles two words.
    const meant = words.filter(({ terms }, at) => terms.length > 0 || !isUnspaced(typed[at] ?? ''));
    const ids = rank(index, meant, titles, productId);
    const marker = createMarker(typed, new Set(words.flatMap(({ terms }) => terms)));

    const found = await Promise.all(ids.slice(0, limit).map(index.getEntry));
    const results = found.map(({ page, entry }): SearchResult => {
      const { kind, anchor, parent = '', text, code = '' } = entry;
      const place = anchor ? [...page.place, page.title, parent] : [...page.place, parent];
      return {
        kind,
        href: anchor ? `${page.href}#${encodeURIComponent(anchor)}` : page.href,
        title: marker.mark(entry.title),
        place: [...new Set(place)].filter((name) => name && (anchor || name !== entry.title)),
        excerpt: marker.excerpt([text, code]),
        language: page.language,
        flags: { ...page.flags, ...entry.flags },
      };
    });
    return { results, total: ids.length };
  };
}
