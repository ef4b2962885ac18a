export {
  CopyButton,
  useDocsConfig,
  useHref,
  usePageContext,
  usePageInfo,
  useResolvedMode,
  useSetting,
  useTranslate,
  type AnalyticsDestination,
  type ClientConfig,
  type DemoProviderProps,
  type SlotProps,
} from '@vitrine/docs-ui';
