'use client';
import type { SettingsStore } from '@vitrine/docs-settings';
import * as React from 'react';
import { getLocalReceiver } from '../base/local-receiver.js';
import { useLazy } from '../base/use-lazy.js';
import { useDocs, type Docs } from '../context/docs-context.js';
import { AnalyticsContext, type LoadAnalytics } from './analytics-context.js';

function createLoader({ site, client }: Docs, settings: SettingsStore): LoadAnalytics {
  let loading: ReturnType<LoadAnalytics> | undefined;
  async function load() {
    const { ga4, beacon } = site.analytics ?? {};
    if (!(ga4 ?? beacon ?? client.analyticsDestinations ?? getLocalReceiver())) return undefined;
    return (await import('./set-up-analytics.js')).setUpAnalytics(site, client, settings);
  }
  return () => (loading ??= load().catch(() => undefined));
}

/** Loads analytics after hydration, where there is a destination, and asks for consent. */
export function SiteAnalytics(props: {
  settings: SettingsStore;
  children: React.ReactNode;
}): React.JSX.Element {
  const docs = useDocs();
  const [load] = React.useState(() => createLoader(docs, props.settings));
  const loaded = useLazy(load);
  React.useEffect(() => loaded?.start(), [loaded]);
  return (
    <AnalyticsContext value={load}>
      {loaded?.prompt}
      {props.children}
    </AnalyticsContext>
  );
}
