import type * as React from 'react';
import type { DemoProviderProps } from './client-config.js';

/** A demo or component of the site, once its code has arrived. */
export interface LoadedModule {
  default: React.ComponentType<Record<string, unknown>>;
  /** Its stylesheets, already scoped to it. */
  css?: string;
  /** The stylesheets of the documented library, scoped to all demos. The same in every module. */
  libraryCss?: string;
  /** For a story: the decorators of the preview file. */
  Frame?: React.ComponentType<DemoProviderProps>;
}

/** What the shell needs from the framework that it runs in. */
export interface DocsHost {
  /** Shows another page without loading the document again. The shell does the scrolling. */
  navigate(href: string): void;
  /** Called when the reader is about to follow a link. */
  prefetch?(href: string): void;
  loadModule(id: string): Promise<LoadedModule>;
  /** The packages that a demo imports, whole, by specifier. Without it, demos cannot be edited. */
  loadScope?(id: string): Promise<Record<string, object>>;
  /** A document of the same origin that renders `DemoFrame`. Without it, demos have no phone view. */
  frameUrl?: string;
  /** Given on the server only, where it puts each demo's first render in the HTML. */
  renderToString?(element: React.ReactElement, options: { identifierPrefix: string }): string;
  /** Whether the server has `renderToString`. The browser has to know too. */
  prerenders?: boolean;
  /** Told when a demo cannot be loaded or rendered there. `file` is its entry. */
  onServerError?(file: string, error: unknown): void;
}
