import type { SiteModel } from '@vitrine/docs-core';
import { useDocsConfig as useSiteModel } from '@vitrine/docs-ui';

export {
  CopyButton,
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

type DocsConfig = Pick<
  SiteModel,
  'title' | 'description' | 'language' | 'languages' | 'products'
> & {
  routes: Pick<SiteModel['routes'], 'basePath'>;
};

/** The site's configuration, in the current language. The rest of its model is free to change. */
export const useDocsConfig: () => DocsConfig = useSiteModel;
