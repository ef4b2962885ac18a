export type { AnalyticsDestination } from '@vitrine/docs-analytics';
export { useTranslate } from '@vitrine/docs-i18n';
export { useResolvedMode, useSetting } from '@vitrine/docs-settings';
export type { ClientConfig, DemoProviderProps, SlotProps, Slots } from './app/client-config.js';
export { useDocsConfig } from './app/docs-context.js';
export { DocsProvider, type DocsProviderProps } from './app/DocsProvider.js';
export type { DocsHost, LoadedModule } from './app/host.js';
export { useHref } from './app/use-href.js';
export { CopyButton, type CopyButtonProps } from './code/CopyButton.js';
export { DocsPage, type DocsPageProps } from './page/DocsPage.js';
export {
  usePageContext,
  usePageInfo,
  type PageContextValue,
  type PageInfo,
} from './page/page-context.js';
