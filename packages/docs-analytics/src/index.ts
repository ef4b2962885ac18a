export { createAnalytics, type Analytics, type AnalyticsOptions } from './createAnalytics.js';
export type { Consent, ConsentAnswer } from './consent/consentStore.js';
export { beacon, type BeaconOptions, type BeaconPayload } from './destinations/beacon.js';
export { ga4, type Ga4Options } from './destinations/ga4.js';
export type { AnalyticsDestination, AnalyticsEvent, AnalyticsParams, Page } from './types.js';
