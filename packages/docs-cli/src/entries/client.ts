export {
  CopyButton,
  useDocsConfig,
  usePageContext,
  type ClientConfig,
  type DemoProviderProps,
} from '@vitrine/docs-ui';
