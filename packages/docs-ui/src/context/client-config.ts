import type { AnalyticsDestination } from '@vitrine/docs-analytics';
import type * as React from 'react';

export interface DemoProviderProps {
  children: React.ReactNode;
  mode: 'light' | 'dark';
  direction: 'ltr' | 'rtl';
  dense: boolean;
  language: string;
  /** The body of the iframe, for a demo that runs in one. Its styles and popups belong there. */
  container?: HTMLElement;
}

export interface SlotProps {
  /** The built-in part. Render it to add to it, or leave it out to replace it. */
  children: React.ReactNode;
}

type Slot = React.ComponentType<SlotProps>;

/** The parts of the shell. Each is rendered on the server too, and is in every page's JavaScript. */
export interface Slots {
  /** Everything. It alone keeps its state from page to page, and cannot use the hooks of a page. */
  Root?: Slot;
  /** The bar at the top. */
  AppBar?: Slot;
  /** The logo and name in the app bar. */
  Brand?: Slot;
  /** The button of the product and version menu. */
  ProductSwitcher?: Slot;
  /** The search button, in the app bar and on the not-found page. */
  Search?: Slot;
  /** The buttons after search: repository, language, mode and settings. */
  AppBarActions?: Slot;
  /** What the sidebar holds. On a phone it is what the drawer holds. */
  Sidebar?: Slot;
  /** What the column beside the article holds. */
  TableOfContents?: Slot;
  /** The list of headings that a narrow screen has above the text. */
  InlineTableOfContents?: Slot;
  /** A page's header and text. */
  Article?: Slot;
  /** The breadcrumb, title and description. */
  PageHeader?: Slot;
  /** The feedback form, the edit link, and the links to the previous and next pages. */
  PageFooter?: Slot;
  /** The links and small print at the foot of every page. */
  SiteFooter?: Slot;
  /** The button that scrolls back to the top. */
  BackToTop?: Slot;
  /** What stands in for the article at an address that has no page. */
  NotFound?: Slot;
}

/** The part of a site's configuration that runs in the browser: `vitrine.client.tsx`. */
export interface ClientConfig {
  /**
   * Loads more places to send analytics events to, after hydration.
   * @example analyticsDestinations: () => import('./destinations')
   */
  analyticsDestinations?: () => Promise<{ default: readonly AnalyticsDestination[] }>;
  /**
   * Loads the component that wraps every demo, such as your library's theme provider. It is a
   * loader so that a page without demos never downloads it.
   * @example demoProvider: () => import('./DemoProvider')
   */
  demoProvider?: () => Promise<{ default: React.ComponentType<DemoProviderProps> }>;
  /**
   * Components that wrap or replace parts of the shell.
   * @example slots: { SiteFooter: ({ children }) => <><Sponsors />{children}</> }
   */
  slots?: Slots;
}
