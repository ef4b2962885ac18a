'use client';
import type { PageModel } from '@vitrine/docs-core';
import * as React from 'react';
import { useDocsConfig } from '../context/docs-context.js';
import { useAnalytics } from './analytics-context.js';

/** Counts the page. Views from before the code has arrived wait for it, in order. */
export function usePageView({ title, href, kind, productId, productCategoryId }: PageModel): void {
  const load = useAnalytics();
  const { url: origin = '' } = useDocsConfig();
  React.useEffect(() => {
    // An owner wants to know which address was not found.
    const url = origin + (kind === 'not-found' ? location.pathname : href);
    const params = { productId, productCategoryId };
    void load().then((loaded) => loaded?.analytics.pageView({ title, url, params }));
  }, [load, origin, title, href, kind, productId, productCategoryId]);
}
