import type { SearchResult } from '@vitrine/docs-core/search';

/** A line of the list: somewhere to go, a query to repeat, or the offer of more results. */
export type Option = { result: SearchResult } | { query: string } | { more: number };

export interface OptionGroup {
  label?: string;
  options: Option[];
}
