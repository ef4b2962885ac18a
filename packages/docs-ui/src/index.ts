export type { AnalyticsDestination } from '@vitrine/docs-analytics';
export { useTranslate } from '@vitrine/docs-i18n';
export { useResolvedMode, useSetting } from '@vitrine/docs-settings';
export type { ClientConfig, DemoProviderProps, SlotProps, Slots } from './context/client-config.js';
export { useDocsConfig } from './context/docs-context.js';
export { DocsProvider } from './app/DocsProvider.js';
export type { DocsHost } from './context/host.js';
export { useHref } from './context/use-href.js';
export { CopyButton } from './code/CopyButton.js';
export { DemoFrame } from './demo-frame/DemoFrame.js';
export { DocsPage } from './page/DocsPage.js';
export {
  usePageContext,
  usePageInfo,
  type PageContextValue,
  type PageInfo,
} from './context/page-context.js';
