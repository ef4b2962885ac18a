'use client';
import type { SiteModel } from '@vitrine/docs-core';
import * as React from 'react';
import type { ClientConfig } from './client-config.js';
import type { DocsHost } from './host.js';
import type { SidebarStore } from './sidebar-store.js';

/** What outlives a page. */
export interface Docs {
  site: SiteModel;
  host: DocsHost;
  client: ClientConfig;
  sidebar: SidebarStore;
  /** Set from the click on a link until the page that it leads to has been scrolled into place. */
  followingLink: React.RefObject<boolean>;
}

export const DocsContext: React.Context<Docs | null> = React.createContext<Docs | null>(null);

export function useDocs(): Docs {
  const docs = React.useContext(DocsContext);
  if (!docs) {
    throw new Error(
      'The docs configuration is missing. Render this component inside <DocsProvider>.',
    );
  }
  return docs;
}

/** The site's configuration, in the current language. */
export function useDocsConfig(): SiteModel {
  return useDocs().site;
}
