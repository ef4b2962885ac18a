import { createMarker } from './mark.js';
import { parseQuery } from './parse-query.js';
import { rank } from './rank.js';
import { readIndex, type LoadFile } from './read-index.js';
import { readQuery } from './read-query.js';
import { readOutline, readResults, type SearchResult } from './results.js';
import type { Scope } from './scope.js';
import { scoreTitles } from './titles.js';

export interface SearchResults {
  /** One for each page: its best section or row, or the page itself. */
  results: SearchResult[];
  /** How many there are without the limit. */
  total: number;
}

export interface SearchOptions extends Scope {
  /** @default 8 */
  limit?: number;
  /** Given the pages by their titles as soon as they are ranked, a round trip before their text. */
  onOutline?(outline: SearchResults): void;
}

export type Search = (query: string, options?: SearchOptions) => Promise<SearchResults>;

/** Searches one language's index. It asks `load` only for the files that a query needs. */
export function createSearch(load: LoadFile): Search {
  return async (query, { limit = 8, onOutline, ...scope } = {}) => {
    const index = await readIndex(load);
    const words = parseQuery(query);
    if (words.length === 0) return { results: [], total: 0 };

    const [needs, titles] = await Promise.all([
      readQuery(index, words),
      scoreTitles(index, query, words),
    ]);
    const pages = rank(index, { query, needs, titles }, scope);
    const [shown, total] = [pages.slice(0, limit), pages.length];
    const typed = words.map(({ form }) => form);
    const terms = needs.flatMap(({ matches }) => matches.flatMap((match) => match.terms));
    const marker = createMarker(typed, new Set(terms));

    const [results] = await Promise.all([
      readResults(index, shown, marker, typed),
      onOutline &&
        readOutline(index, shown, marker).then((outline) => {
          if (outline.length > 0) onOutline({ results: outline, total });
        }),
    ]);
    return { results, total };
  };
}
