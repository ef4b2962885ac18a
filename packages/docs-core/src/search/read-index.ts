import { POSTING_BASE, SEARCH_FILES } from './format.js';
import type { Postings, SearchEntry, SearchManifest, SearchPage, SearchTerms } from './format.js';

/** Gives a file of the index by its name, parsed. It is asked for the same file many times. */
export type LoadFile = (name: string) => Promise<unknown>;

export interface IndexReader {
  manifest: SearchManifest;
  load: LoadFile;
  /** The number of each page's own entry. */
  starts: number[];
  /** The terms that start with a prefix, from at most so many files. */
  findTerms(prefix: string, files?: number): Promise<SearchTerms>;
  /** The whole file in which a term would be. */
  readNear(term: string): Promise<SearchTerms>;
  getEntry(id: number): Promise<{ page: SearchPage; entry: SearchEntry }>;
  getPageNumber(id: number): number;
  isReference(page: number): boolean;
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
  postings: Postings,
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
  if (manifest.version !== 2) {
    throw new Error(
      'Another version of Vitrine built this search index. Search it with that version, or build the site again.',
    );
  }
  let total = 0;
  const starts = manifest.pages.map((count) => (total += count) - count);
  const readTerms = (file: number) => load(SEARCH_FILES.terms(file)) as Promise<SearchTerms>;

  return {
    manifest,
    load,
    starts,
    getPageNumber: (id) => findFloor(starts, id),
    isReference: (page) => manifest.classes[page] === 'r' || manifest.classes[page] === 'm',
    readNear: (term) => readTerms(findFloor(manifest.terms, term)),
    async findTerms(prefix, most = MAX_FILES_PER_PREFIX) {
      const first = findFloor(manifest.terms, prefix);
      const count = findFloor(manifest.terms, `${prefix}\uffff`) - first + 1;
      const files = await Promise.all(
        Array.from({ length: Math.min(count, most) }, (_, offset) => readTerms(first + offset)),
      );
      return files.flatMap((terms) => terms.filter(([term]) => term.startsWith(prefix)));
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
