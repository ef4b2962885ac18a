'use client';
import * as React from 'react';
import type { Page } from '../types.js';
import { useAnalytics } from './AnalyticsProvider.js';

/** Counts the page that it describes, once, however often it renders or remounts. */
export function PageView(page: Page): null {
  const analytics = useAnalytics();
  // With a `url`, only that marks a new page: a router may change the address before the props.
  const identity = page.url ?? page;
  // eslint-disable-next-line react-hooks/exhaustive-deps -- `identity` stands for the page.
  React.useEffect(() => analytics.pageView(page), [analytics, identity]);
  return null;
}
