'use client';
import { createSearch, SEARCH_FILES, type SearchResults } from '@vitrine/docs-core/search';
import * as React from 'react';
import { fetchJson } from '../base/fetch-json.js';
import { usePage } from '../context/page-context.js';

export interface Scope {
  onlyProduct?: string;
  only?: 'guides' | 'reference';
}

export interface Results extends SearchResults {
  /** While `loading`, the results are those of the last query, or the titles of this one's pages. */
  status: 'loading' | 'ready' | 'failed';
  query: string;
  retry(): void;
}

/** Text that comes sooner than this replaces the last results in one step, with no flicker. */
const OUTLINE_AFTER_MS = 150;

/** Searches as the query changes. */
export function useResults(indexUrl: string, query: string, limit: number, scope: Scope): Results {
  const { productId } = usePage().page;
  const [attempt, setAttempt] = React.useState(0);
  const request = React.useMemo(
    () => ({ indexUrl, query, limit, productId, ...scope, attempt }),
    [indexUrl, query, limit, productId, scope, attempt],
  );
  const [answer, setAnswer] = React.useState<{
    request: typeof request;
    found?: SearchResults;
    isOutline?: boolean;
  }>();

  // While the reader types. A failure shows when a query needs the file.
  React.useEffect(() => void fetchJson(indexUrl + SEARCH_FILES.pages), [indexUrl]);

  React.useEffect(() => {
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const due = performance.now() + OUTLINE_AFTER_MS;
    const search = createSearch((name) =>
      // A query that has been typed over asks for nothing more.
      current ? fetchJson(request.indexUrl + name) : Promise.reject(new Error('Superseded.')),
    );
    function onOutline(found: SearchResults) {
      // More results of the same query must not blank those that show.
      const show = () =>
        setAnswer((last) =>
          last && last.request.limit < request.limit ? last : { request, found, isOutline: true },
        );
      timer = setTimeout(() => current && show(), due - performance.now());
    }
    function finish(found?: SearchResults) {
      clearTimeout(timer);
      if (current) setAnswer({ request, found });
      current = false;
    }
    search(request.query, { ...request, onOutline }).then(finish, () => finish());
    return () => void (current = false);
  }, [request]);

  const outcome = answer?.found ? 'ready' : 'failed';
  return {
    ...(answer?.found ?? { results: [], total: 0 }),
    status: answer?.request === request && !answer.isOutline ? outcome : 'loading',
    query: answer?.request.query ?? '',
    retry: () => setAttempt(attempt + 1),
  };
}
