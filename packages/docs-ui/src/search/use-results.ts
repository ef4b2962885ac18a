'use client';
import { createSearch, type SearchResults } from '@vitrine/docs-core/search';
import * as React from 'react';
import { fetchJson } from '../base/fetch-json.js';
import { usePage } from '../context/page-context.js';

export interface Results extends SearchResults {
  /** While `loading`, the results are those of the last query that was answered. */
  status: 'loading' | 'ready' | 'failed';
  query: string;
  retry(): void;
}

/** Searches as the query changes. An empty query still loads the index's list of files. */
export function useResults(indexUrl: string, query: string, limit: number): Results {
  const { productId } = usePage().page;
  const [attempt, setAttempt] = React.useState(0);
  const request = React.useMemo(
    () => ({ indexUrl, query, limit, productId, attempt }),
    [indexUrl, query, limit, productId, attempt],
  );
  const [answer, setAnswer] = React.useState<{ request: typeof request; found?: SearchResults }>();

  React.useEffect(() => {
    let current = true;
    const search = createSearch((name) =>
      // A query that has been typed over asks for nothing more.
      current ? fetchJson(request.indexUrl + name) : Promise.reject(new Error('Superseded.')),
    );
    search(request.query, request).then(
      (found) => current && setAnswer({ request, found }),
      () => current && setAnswer({ request }),
    );
    return () => void (current = false);
  }, [request]);

  const outcome = answer?.found ? 'ready' : 'failed';
  return {
    ...(answer?.found ?? { results: [], total: 0 }),
    status: answer?.request === request ? outcome : 'loading',
    query: answer?.request.query ?? '',
    retry: () => setAttempt(attempt + 1),
  };
}
