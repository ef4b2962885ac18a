export { createSearch } from './search/create-search.js';
export type { SearchResults } from './search/create-search.js';
export { POSTING_BASE, SEARCH_FILES, WEIGHTS } from './search/format.js';
export type { SearchEntry, SearchManifest, SearchPage } from './search/format.js';
export type { MarkedText } from './search/mark.js';
export type { SearchResult } from './search/results.js';
export { getForms, getJoinedForms, getStem, getTerms, getTitleTerm } from './search/terms.js';
