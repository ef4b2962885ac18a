'use client';
import type { SiteModel } from '@vitrine/docs-core';
import { LeanI18nProvider } from '@vitrine/docs-i18n';
import { createSettingsStore, SettingsProvider, type SettingsStore } from '@vitrine/docs-settings';
import * as React from 'react';
import { SiteAnalytics } from '../analytics/SiteAnalytics.js';
import { useCopyShortcut } from '../code/use-copy-shortcut.js';
import type { ClientConfig } from '../context/client-config.js';
import { DocsContext } from '../context/docs-context.js';
import type { DocsHost } from '../context/host.js';
import { createSidebarStore } from '../context/sidebar-store.js';
import { useLinkRouting } from './use-link-routing.js';

export interface DocsProviderProps {
  site: SiteModel;
  host: DocsHost;
  client?: ClientConfig;
  /** Whether this is a playground, which shows the defaults whatever the reader has chosen. */
  playground?: boolean;
  /** Replaces the store of the reader's settings. */
  settings?: SettingsStore;
  children: React.ReactNode;
}

const NO_CLIENT_CONFIG: ClientConfig = {};

/** Wraps every page of one language, and stays mounted from page to page. */
export function DocsProvider(props: DocsProviderProps): React.JSX.Element {
  const { site, host, client = NO_CLIENT_CONFIG, playground = false, children } = props;
  const { language, navigationUrl } = site;
  const [ownSettings] = React.useState(() =>
    createSettingsStore({
      defaults: {
        userLanguage: language,
        direction: site.languages.find(({ code }) => code === language)?.direction ?? 'ltr',
      },
      languages: site.routes.languages,
      basePath: site.routes.basePath,
      isolated: playground,
    }),
  );
  const settings = props.settings ?? ownSettings;
  const sidebar = React.useMemo(() => createSidebarStore(navigationUrl), [navigationUrl]);
  const followingLink = React.useRef(false);
  const docs = React.useMemo(
    () => ({ site, host, client, sidebar, followingLink }),
    [site, host, client, sidebar],
  );

  const Root = client.slots?.Root;

  useLinkRouting(docs);
  useCopyShortcut();

  return (
    <DocsContext value={docs}>
      <LeanI18nProvider
        language={language}
        dictionary={site.translations}
        fallbackLanguage={site.routes.languages[0]}
      >
        <SettingsProvider store={settings}>
          <SiteAnalytics settings={settings}>
            {Root ? (
              // The class tells what it renders from a demo's popups, which get the library's CSS.
              <div className="vt-shell">
                <Root>{children}</Root>
              </div>
            ) : (
              children
            )}
          </SiteAnalytics>
        </SettingsProvider>
      </LeanI18nProvider>
    </DocsContext>
  );
}
