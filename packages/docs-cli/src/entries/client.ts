export {
  CopyButton,
  useDocsConfig,
  usePageContext,
  type AnalyticsDestination,
  type ClientConfig,
  type DemoProviderProps,
} from '@vitrine/docs-ui';
