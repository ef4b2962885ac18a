import type { SearchResult } from '@vitrine/docs-core/search';

/** A line of the list: somewhere to go, a query to repeat, or the offer of more results. */
export type Option =
  | { result: SearchResult; /** Under another of its page. */ isNested?: boolean }
  | { query: string }
  | { more: number };

export interface OptionGroup {
  label?: string;
  /** Whether the label shows. A page's is in its first line. */
  hasCaption?: boolean;
  options: Option[];
  /** How many more lines to keep room for, while their text loads. */
  blanks?: number;
}

/** A group for each page: its best hit, and its others under that. */
export function groupByPage(results: SearchResult[]): OptionGroup[] {
  return results.map((result) => {
    const { kind, title, pageTitle, place, others = [] } = result;
    const isPage = kind === 'page' || kind === 'api';
    const loaded = others.filter((other) => other.title.length > 0);
    return {
      label: (isPage ? title : pageTitle)?.join('') ?? place.at(-1),
      options: [{ result }, ...loaded.map((other) => ({ result: other, isNested: true }))],
      blanks: others.length - loaded.length,
    };
  });
}
