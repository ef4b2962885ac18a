export {
  AnalyticsProvider,
  useAnalytics,
  type AnalyticsProviderProps,
} from './react/AnalyticsProvider.js';
export { PageView } from './react/PageView.js';
export { useConsent, type ConsentControl } from './react/useConsent.js';
