import type { NavFlags } from '../navigation/types.js';

/** The files in the folder of one language's index. */
export const SEARCH_FILES = {
  manifest: 'index.json',
  /** Each page's address and title, so that pages can be listed while their text loads. */
  pages: 'pages.json',
  /** The commonest words, commonest first. Only a word that the index lacks needs them. */
  words: 'words.json',
  terms: (index: number): string => `terms-${index}.json`,
  entries: (index: number): string => `entries-${index}.json`,
};

/** A guide, the history of the library, a page of the reference, or one that no guide names. */
export type PageClass = 'g' | 'h' | 'r' | 'm';

/** Entries are numbered from 0, page by page: the page's own, then its sections, then its rows. */
export interface SearchManifest {
  version: 2;
  /** The first term of each file of terms. */
  terms: string[];
  /** The number of the first entry of each file of entries. */
  entries: number[];
  /** How many entries each page has. */
  pages: number[];
  /** How many of those are rows. */
  rows: number[];
  /** The `PageClass` of each page. */
  classes: string;
  /** Each product's id, its first page, and the one after its last. */
  products: [id: string, start: number, end: number][];
}

/** Each is the gap since the last entry's number × `POSTING_BASE` + a weight. */
export type Postings = number[];

/** Sorted by term. A form of a word has its stem in place of postings. */
export type SearchTerms = (
  | [term: string, postings: Postings, synonyms?: [terms: string[], postings: Postings]]
  | [form: string, stem: string]
)[];

export const POSTING_BASE = 64;

/** What a term counts for each time, by where it is. A posting has the sum for its entry. */
export const WEIGHTS = {
  /** Marks a posting of its own, for a word around the page. That ranks, but finds nothing. */
  context: 1,
  code: 2,
  text: 4,
  row: 9,
  section: 10,
  keyword: 16,
  alias: 20,
  page: 32,
  /** Only of a title's term: a name that could not be a word of prose, such as `pageSize`. */
  identifier: 15,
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
  /** The other exports that have the same row. The anchor is given where it differs. */
  copies?: [name: string, href: string, anchor?: string][];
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

/** Empty for a site so large that they would take longer to load than the results. */
export type PageNames = [href: string, title: string, place?: string][];
