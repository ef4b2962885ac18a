'use client';
import {
  findActivePage,
  parseRoute,
  type NavNode,
  type PageModel,
  type ProductIdentifier,
} from '@vitrine/docs-core';
import * as React from 'react';
import { useDocs } from './docs-context.js';

interface Page {
  page: PageModel;
  activePage: NavNode | null;
  activePageParents: NavNode[];
}

export interface PageContextValue {
  /** The page's entry in the navigation, if it has one. */
  activePage: NavNode | null;
  /** The groups and subheaders around it, nearest first. */
  activePageParents: NavNode[];
  /** The navigation: its top level and the active branch at first, and all of it just after mount. */
  pages: NavNode[];
  productIdentifier: ProductIdentifier;
  productId?: string;
  productCategoryId?: string;
}

/** What a part of the shell can know of the page. Every URL has its language and base path. */
export type PageInfo = Pick<
  PageModel,
  | 'path'
  | 'href'
  | 'kind'
  | 'title'
  | 'titleId'
  | 'description'
  | 'contentLanguage'
  | 'toc'
  | 'editUrl'
  | 'lastUpdated'
  | 'previous'
  | 'next'
>;

const PageContext = React.createContext<Page | null>(null);

export function PageProvider(props: {
  page: PageModel;
  children: React.ReactNode;
}): React.JSX.Element {
  const { page, children } = props;
  const { routes } = useDocs().site;
  const value = React.useMemo(
    () => ({ page, ...findActivePage(page.navigation, parseRoute(page.href, routes).key) }),
    [page, routes],
  );
  return <PageContext value={value}>{children}</PageContext>;
}

export function usePage(): Page {
  const page = React.useContext(PageContext);
  if (!page) {
    throw new Error(
      'The page context is missing. Render this component inside <DocsPage>, which is its provider.',
    );
  }
  return page;
}

/** The current page's title, headings and neighbours. */
export function usePageInfo(): PageInfo {
  return usePage().page;
}

/** Where the current page is in the navigation, and which product it documents. */
export function usePageContext(): PageContextValue {
  const { page, activePage, activePageParents } = usePage();
  const { sidebar } = useDocs();
  const tree = React.useSyncExternalStore(
    sidebar.subscribe,
    () => sidebar.get().tree,
    () => undefined,
  );
  React.useEffect(() => void sidebar.loadTree().catch(() => {}), [sidebar]);

  const { navigation, productIdentifier, productId, productCategoryId } = page;
  const pages = tree ?? navigation;
  return { activePage, activePageParents, pages, productIdentifier, productId, productCategoryId };
}
