export type { AnalyticsDestination } from '@vitrine/docs-analytics';
export type { ClientConfig, DemoProviderProps } from './app/client-config.js';
export { useDocsConfig } from './app/docs-context.js';
export { DocsProvider, type DocsProviderProps } from './app/DocsProvider.js';
export type { DocsHost, LoadedModule } from './app/host.js';
export { CopyButton, type CopyButtonProps } from './code/CopyButton.js';
export { DocsPage, type DocsPageProps } from './page/DocsPage.js';
export { usePageContext, type PageContextValue } from './page/page-context.js';
