'use client';
import type { Analytics } from '@vitrine/docs-analytics';
import * as React from 'react';

export interface LoadedAnalytics {
  analytics: Analytics;
  /** Starts collecting, and returns the function that stops. */
  start(): () => void;
  prompt: React.ReactNode;
}

/** Resolves to nothing where there is no destination, or the code did not arrive. Never rejects. */
export type LoadAnalytics = () => Promise<LoadedAnalytics | undefined>;

export const AnalyticsContext: React.Context<LoadAnalytics> = React.createContext<LoadAnalytics>(
  async () => undefined,
);

export const useAnalytics = (): LoadAnalytics => React.useContext(AnalyticsContext);
