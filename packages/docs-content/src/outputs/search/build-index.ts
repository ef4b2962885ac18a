import {
  POSTING_BASE,
  SEARCH_FILES,
  type SearchEntry,
  type SearchManifest,
  type SearchPage,
} from '@vitrine/docs-core/search';
import { listEntries } from './list-entries.js';
import type { Source } from './sources.js';

export interface FileCounts {
  terms: number;
  entries: number;
}

type PlacedEntry = { page: Omit<SearchPage, 'entries'>; entry: SearchEntry };

/** Cuts a list into at most `count` runs of about the same size. */
function divide<Item>(items: Item[], count: number, getSize: (item: Item) => number): Item[][] {
  const share = items.reduce((sum, item) => sum + getSize(item), 0) / count;
  const runs: Item[][] = [];
  let size = 0;
  for (const item of items) {
    if (runs.length < count && size >= runs.length * share) runs.push([]);
    runs.at(-1)?.push(item);
    size += getSize(item);
  }
  return runs;
}

function groupByPage(run: PlacedEntry[]): SearchPage[] {
  const pages: SearchPage[] = [];
  for (const { page, entry } of run) {
    if (pages.at(-1)?.href !== page.href) pages.push({ ...page, entries: [] });
    pages.at(-1)?.entries.push(entry);
  }
  return pages;
}

/** The index's files by their names. There may be fewer than `counts` allows. */
export function buildIndex(sources: Source[], counts: FileCounts): Map<string, string> {
  const manifest: SearchManifest = { terms: [], entries: [], pages: [], products: [] };
  const placed: PlacedEntry[] = [];
  const terms = new Map<string, { last: number; postings: number[] }>();

  for (const source of sources) {
    const { page, entries } = listEntries(source);
    const [start, end] = [placed.length, placed.length + entries.length];
    const product = manifest.products.at(-1);
    if (product && product[0] === source.productId) product[2] = end;
    else if (source.productId) manifest.products.push([source.productId, start, end]);
    manifest.pages.push(entries.length);

    for (const { entry, weights } of entries) {
      const id = placed.push({ page, entry }) - 1;
      for (const [term, weight] of weights) {
        let list = terms.get(term);
        if (!list) terms.set(term, (list = { last: 0, postings: [] }));
        list.postings.push((id - list.last) * POSTING_BASE + weight);
        list.last = id;
      }
    }
  }

  const files = new Map<string, string>();
  const sorted = [...terms]
    .map(([term, { postings }]) => [term, postings] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  for (const run of divide(sorted, counts.terms, ([term, list]) => term.length + 4 * list.length)) {
    files.set(SEARCH_FILES.terms(manifest.terms.push(run[0]?.[0] ?? '') - 1), JSON.stringify(run));
  }

  let first = 0;
  const getSize = ({ entry }: PlacedEntry) => 80 + entry.text.length + (entry.code?.length ?? 0);
  for (const run of divide(placed, counts.entries, getSize)) {
    const name = SEARCH_FILES.entries(manifest.entries.push(first) - 1);
    files.set(name, JSON.stringify(groupByPage(run)));
    first += run.length;
  }
  return files.set(SEARCH_FILES.manifest, JSON.stringify(manifest));
}
