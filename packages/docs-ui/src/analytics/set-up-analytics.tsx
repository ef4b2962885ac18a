import { beacon, createAnalytics, type AnalyticsDestination } from '@vitrine/docs-analytics';
import type { SiteModel } from '@vitrine/docs-core';
import type { SettingsStore } from '@vitrine/docs-settings';
import { getLocalReceiver } from '../base/local-receiver.js';
import type { ClientConfig } from '../context/client-config.js';
import type { LoadedAnalytics } from './analytics-context.js';

async function loadOwnDestinations(client: ClientConfig): Promise<AnalyticsDestination[]> {
  try {
    return client.analyticsDestinations ? [...(await client.analyticsDestinations()).default] : [];
  } catch (error) {
    console.warn('`analyticsDestinations` did not load a list as its default export.', error);
    return [];
  }
}

export async function setUpAnalytics(
  { analytics: config = {}, language }: SiteModel,
  client: ClientConfig,
  settings: SettingsStore,
): Promise<LoadedAnalytics | undefined> {
  // A demo's phone view is part of a page that is counted already.
  if (window.frameElement?.closest('.vt-phone')) return undefined;
  const endpoint = getLocalReceiver() ?? config.beacon?.endpoint;
  const mayAsk = config.ga4 ?? client.analyticsDestinations ?? config.beacon?.needsConsent;
  const more = mayAsk ? await import('./with-consent.js') : undefined;
  const analytics = createAnalytics({
    destinations: [
      ...(endpoint ? [beacon({ ...config.beacon, endpoint })] : []),
      ...(config.ga4 && more ? [more.ga4(config.ga4)] : []),
      ...(await loadOwnDestinations(client)),
    ],
    webVitalsSampleRate: config.webVitalsSampleRate,
  });
  const describeReader = () =>
    analytics.setUserProperties({
      codeVariant: settings.get('codeVariant'),
      codeStyling: settings.get('codeStyling'),
      userLanguage: language,
      colorScheme: settings.get('mode'),
    });
  // Once now, so that the first page view already has every user property.
  const stopFirstRun = analytics.start();
  describeReader();

  return {
    analytics,
    prompt: more && <more.ConsentPrompt analytics={analytics} />,
    start() {
      stopFirstRun();
      const stops = [analytics.start(), settings.subscribe(describeReader)];
      return () => stops.forEach((stop) => stop());
    },
  };
}
