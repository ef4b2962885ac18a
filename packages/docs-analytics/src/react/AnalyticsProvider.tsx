'use client';
import * as React from 'react';
import type { Analytics } from '../createAnalytics.js';
import type { LooseParams } from '../types.js';

const AnalyticsContext = React.createContext<Analytics | null>(null);

export interface AnalyticsProviderProps {
  /** What `createAnalytics` returned. Keep it the same between renders. */
  analytics: Analytics;
  /** Merged into the user properties, and sent when a value changes. */
  userProperties?: LooseParams;
  children?: React.ReactNode;
}

/** Starts `analytics` for as long as it is mounted, and offers it to the components inside. */
export function AnalyticsProvider({
  analytics,
  userProperties = {},
  children,
}: AnalyticsProviderProps): React.ReactNode {
  // Layout effects run before any child's effect, so the first page view has its user properties.
  React.useLayoutEffect(() => analytics.start(), [analytics]);
  React.useLayoutEffect(() => analytics.setUserProperties(userProperties));
  return <AnalyticsContext value={analytics}>{children}</AnalyticsContext>;
}

/** The analytics of the nearest `AnalyticsProvider`. */
export function useAnalytics(): Analytics {
  const analytics = React.useContext(AnalyticsContext);
  if (!analytics) throw new Error('Analytics is missing: wrap the app in <AnalyticsProvider>.');
  return analytics;
}
