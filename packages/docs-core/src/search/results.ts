import type { NavFlags } from '../navigation/types.js';
import { SEARCH_FILES, type PageNames, type SearchEntry } from './format.js';
import type { MarkedText, Marker } from './mark.js';
import type { RankedPage } from './rank.js';
import type { IndexReader } from './read-index.js';
import { fold } from './words.js';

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
  /** For a section: the title of its page. */
  pageTitle?: MarkedText;
  /** For a row: the other exports that have it. */
  sharedWith?: string[];
  /** The page's next best sections or rows. */
  others?: SearchResult[];
}

/** `typed` are the query's words. Of the exports that share a row, one that they name gets it. */
async function readResult(
  index: IndexReader,
  id: number,
  marker: Marker,
  typed: string[],
): Promise<SearchResult> {
  const { page, entry } = await index.getEntry(id);
  const { kind, text, code = '', copies = [] } = entry;
  // By itself, the name of an export asks for its page, which is a result already.
  const named = copies.find(([name]) => typed.length > 1 && typed.includes(fold(name)));
  const [title, href, anchor = entry.anchor] = named ?? [page.title, page.href];
  const parent = named ? '' : (entry.parent ?? '');
  const owners = [entry.parent ?? page.title, ...copies.map(([name]) => name)];
  const place = [...page.place, anchor && title, parent];
  return {
    kind,
    href: anchor ? `${href}#${encodeURIComponent(anchor)}` : href,
    title: marker.mark(entry.title),
    place: [...new Set(place)].filter((name) => name && (anchor || name !== entry.title)),
    excerpt: marker.excerpt([text, code]),
    language: page.language,
    flags: { ...page.flags, ...entry.flags },
    ...(kind === 'section' && { pageTitle: marker.mark(page.title) }),
    ...(copies.length > 0 && { sharedWith: owners.filter((name) => name !== (parent || title)) }),
  };
}

export function readResults(
  index: IndexReader,
  pages: RankedPage[],
  marker: Marker,
  typed: string[],
): Promise<SearchResult[]> {
  return Promise.all(
    pages.map(async ({ entries }) => {
      const read = entries.map((id) => readResult(index, id, marker, typed));
      const [best, ...others] = (await Promise.all(read)) as [SearchResult, ...SearchResult[]];
      return others.length > 0 ? { ...best, others } : best;
    }),
  );
}

/** The same pages by their names alone, with a blank for each other hit. Empty on a very large site. */
export async function readOutline(
  index: IndexReader,
  pages: RankedPage[],
  marker: Marker,
): Promise<SearchResult[]> {
  const names = (await index.load(SEARCH_FILES.pages)) as PageNames;
  return pages.flatMap(({ page, entries }) => {
    const [href, title = '', place] = names[page] ?? [];
    if (!href) return [];
    const blank = { href, title: [], place: [], excerpt: [], language: '', flags: {} };
    return {
      ...blank,
      kind: index.isReference(page) ? 'api' : 'page',
      title: marker.mark(title),
      place: place ? [place] : [],
      others: entries.slice(1).map(() => ({ ...blank, kind: 'section' })),
    };
  });
}
