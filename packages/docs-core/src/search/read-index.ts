import { POSTING_BASE, SEARCH_FILES } from './format.js';
import type { SearchEntry, SearchManifest, SearchPage, SearchTerms } from './format.js';

/** Gives a file of the index by its name, parsed. It is asked for the same file many times. */
export type LoadFile = (name: string) => Promise<unknown>;

export interface IndexReader {
  manifest: SearchManifest;
  /** The terms that start with a prefix. */
  findTerms(prefix: string): Promise<SearchTerms>;
  getEntry(id: number): Promise<{ page: SearchPage; entry: SearchEntry }>;
  getPageNumber(id: number): number;
}

/** One letter can start a tenth of a large site's terms, and is about to be followed by another. */
const MAX_FILES_PER_PREFIX = 3;

/** The position of the last item that is not above the value, or 0. */
function findFloor<Item>(sorted: Item[], value: Item): number {
  let [low, high] = [0, sorted.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((sorted[middle] as Item) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function readPostings(
  postings: number[],
  visit: (id: number, weight: number) => void,
): void {
  let id = 0;
  for (const posting of postings) {
    id += Math.floor(posting / POSTING_BASE);
    visit(id, posting % POSTING_BASE);
  }
}

export async function readIndex(load: LoadFile): Promise<IndexReader> {
  const manifest = (await load(SEARCH_FILES.manifest)) as SearchManifest;
  let total = 0;
  const pageStarts = manifest.pages.map((count) => (total += count) - count);

  return {
    manifest,
    getPageNumber: (id) => findFloor(pageStarts, id),
    async findTerms(prefix) {
      const first = findFloor(manifest.terms, prefix);
      const count = findFloor(manifest.terms, `${prefix}\uffff`) - first + 1;
      const files = await Promise.all(
        Array.from({ length: Math.min(count, MAX_FILES_PER_PREFIX) }, (_, offset) =>
          load(SEARCH_FILES.terms(first + offset)),
        ),
      );
      return (files as SearchTerms[]).flat().filter(([term]) => term.startsWith(prefix));
    },
    async getEntry(id) {
      const file = findFloor(manifest.entries, id);
      let offset = id - (manifest.entries[file] ?? 0);
      for (const page of (await load(SEARCH_FILES.entries(file))) as SearchPage[]) {
        const entry = page.entries[offset];
        if (entry) return { page, entry };
        offset -= page.entries.length;
      }
      throw new Error(`The search index has no entry ${id}.`);
    },
  };
}
