'use client';
import type { DemoSource } from '@vitrine/docs-core';
import * as React from 'react';
import { fetchJson } from '../base/fetch-json.js';

export interface SourceRequest {
  /** While another variant's source loads, this is still the last one, so the panel keeps its size. */
  source?: DemoSource;
  /** Whether it is that of another variant. */
  isStale: boolean;
  failed: boolean;
  retry(): void;
}

/** A demo's whole source, fetched once it is `wanted`. */
export function useDemoSource(url: string, wanted: boolean): SourceRequest {
  const [attempt, setAttempt] = React.useState(0);
  const [result, setResult] = React.useState<{
    url?: string;
    source?: DemoSource;
    failed: boolean;
  }>({ failed: false });

  React.useEffect(() => {
    if (!wanted) return;
    let current = true;
    fetchJson<DemoSource>(url).then(
      (source) => current && setResult({ url, source, failed: false }),
      () => current && setResult({ failed: true }),
    );
    return () => {
      current = false;
    };
  }, [url, wanted, attempt]);

  return { ...result, isStale: result.url !== url, retry: () => setAttempt(attempt + 1) };
}
