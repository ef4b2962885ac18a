import type { AnalyticsDestination } from '@vitrine/docs-analytics';
import type * as React from 'react';

export interface DemoProviderProps {
  children: React.ReactNode;
  mode: 'light' | 'dark';
  direction: 'ltr' | 'rtl';
  dense: boolean;
  language: string;
  /** The body of the iframe, for a demo that runs in one. Its styles and popups belong there. */
  container?: HTMLElement;
}

/** The part of a site's configuration that runs in the browser: `vitrine.client.tsx`. */
export interface ClientConfig {
  /**
   * Loads more places to send analytics events to, after hydration.
   * @example analyticsDestinations: () => import('./destinations')
   */
  analyticsDestinations?: () => Promise<{ default: readonly AnalyticsDestination[] }>;
  /**
   * Loads the component that wraps every demo, such as your library's theme provider. It is a
   * loader so that a page without demos never downloads it.
   * @example demoProvider: () => import('./DemoProvider')
   */
  demoProvider?: () => Promise<{ default: React.ComponentType<DemoProviderProps> }>;
}
