import type { CodeStyling } from '@vitrine/docs-core';

/** Something that went wrong in a page. */
export interface Problem {
  /** `page` is a page that does not load or respond; `request` is one to another host. */
  kind: 'page' | 'crash' | 'console' | 'request' | 'axe';
  /** For a request, its URL. */
  message: string;
  /** The position of the demo or component in its page. */
  frame?: number;
  /** The id of an axe rule. */
  rule?: string;
  selector?: string;
  html?: string;
  hint?: string;
  /** The positions of the entries of `check.known` that it matches. */
  known?: number[];
}

export interface BrowserFinding extends Omit<Problem, 'frame' | 'known' | 'kind'> {
  kind: Problem['kind'] | 'unmatched-known';
  severity: 'error' | 'warning';
  /** The page's address, from the root of the host. */
  page?: string;
  demo?: string;
  styling?: CodeStyling;
  /** The demo's entry, from the site's folder. */
  file?: string;
}
