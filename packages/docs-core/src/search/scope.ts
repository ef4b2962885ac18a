import type { IndexReader } from './read-index.js';

export interface Scope {
  /** The product whose results come first among equals. */
  productId?: string;
  /** The id of the one product to search. */
  onlyProduct?: string;
  /** `reference` is the API pages, and the rows of API tables on any page. */
  only?: 'guides' | 'reference';
}

export function isInProduct(index: IndexReader, page: number, productId?: string): boolean {
  const { products } = index.manifest;
  return products.some(([id, start, end]) => id === productId && page >= start && page < end);
}

function isInScope(index: IndexReader, id: number, page: number, scope: Scope): boolean {
  const { onlyProduct, only } = scope;
  if (onlyProduct && !isInProduct(index, page, onlyProduct)) return false;
  const { pages, rows } = index.manifest;
  const firstRow = (index.starts[page] ?? 0) + (pages[page] ?? 0) - (rows[page] ?? 0);
  return !only || (only === 'reference') === (index.isReference(page) || id >= firstRow);
}

/** Those of the entries that are in scope, by their pages. */
export function groupInScope(
  index: IndexReader,
  ids: number[],
  scope: Scope,
): Map<number, number[]> {
  const pages = new Map<number, number[]>();
  for (const id of new Set(ids)) {
    const page = index.getPageNumber(id);
    if (isInScope(index, id, page, scope) && !pages.get(page)?.push(id)) pages.set(page, [id]);
  }
  return pages;
}
