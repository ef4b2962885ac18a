import type { NavFlags } from '../navigation/types.js';

/** The files in the folder of one language's index. */
export const SEARCH_FILES = {
  manifest: 'index.json',
  terms: (index: number): string => `terms-${index}.json`,
  entries: (index: number): string => `entries-${index}.json`,
};

/** Entries are numbered from 0: product by product, and within a page the page's own first. */
export interface SearchManifest {
  /** The first term of each file of terms. */
  terms: string[];
  /** The number of the first entry of each file of entries. */
  entries: number[];
  /** How many entries each page has. */
  pages: number[];
  /** Each product's id, its first entry, and the one after its last. */
  products: [id: string, start: number, end: number][];
}

/** Sorted by term. A posting is the gap since the last entry's number × `POSTING_BASE` + a weight. */
export type SearchTerms = [term: string, postings: number[]][];

export const POSTING_BASE = 32;

/** What a term counts for, by where it is. */
export const WEIGHTS = {
  /** In what is around the entry: its page's title, or its product. That narrows, but finds nothing. */
  context: 1,
  code: 2,
  text: 3,
  inherited: 8,
  row: 12,
  section: 14,
  /** A row whose name could not be a word of prose, such as `pageSize`. */
  identifier: 15,
  alias: 20,
  page: 26,
};

/** A thing to find: a page, one of its sections, or a row of its API tables. */
export interface SearchEntry {
  kind: 'page' | 'api' | 'section' | 'prop' | 'slot' | 'class' | 'parameter' | 'property';
  title: string;
  anchor: string;
  /** The heading that a subsection is under, or the export that a row belongs to. */
  parent?: string;
  text: string;
  /** A section's code, or a row's type. */
  code?: string;
  flags?: NavFlags;
}

/** A file of entries is a list of these. A long page goes on in the next file. */
export interface SearchPage {
  href: string;
  title: string;
  /** Its product or section of the site. */
  place: string[];
  /** The language of its text. */
  language: string;
  flags: NavFlags;
  entries: SearchEntry[];
}
