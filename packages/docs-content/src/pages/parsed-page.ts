import type { CalloutKind, CodeBlock, CodeTabsBlock, Plan, TocEntry } from '@vitrine/docs-core';
import type { Properties } from 'hast';
import type { Diagnostic } from '../base/diagnostics/diagnostic.js';
import type { Directive } from './directive.js';

export interface FrontMatter {
  title?: string;
  description?: string;
  components: string[];
  hooks: string[];
  tabs?: boolean;
  disableAd?: boolean;
  [key: string]: unknown;
}

export interface UrlUse {
  /** Exactly what `renderPage` later passes to its resolver. It may be percent-encoded. */
  url: string;
  line: number;
}

/** A Markdown file as plain JSON, with all the work done that is the same in every language. */
export interface ParsedPage {
  frontMatter: FrontMatter;
  /** From the front matter, else the first `#` heading. */
  title?: string;
  titleId: string;
  /** From the front matter, else the `<p class="description">` under the title. */
  description?: string;
  /** The plan of a badge in the title. */
  plan?: Plan;
  toc: TocEntry[];
  /** Every id in the page. */
  anchors: string[];
  directives: Directive[];
  links: UrlUse[];
  /** Images, and the files of `<video>` and `<audio>`. */
  images: UrlUse[];
  diagnostics: Diagnostic[];
  template: { title?: Prose[]; description?: Prose[]; body: BlockTemplate[] };
}

/** Finished HTML, a translated text, or an element that has or holds a URL or a translation. */
export type Prose = string | { message: string } | ProseElement;

export interface ProseElement extends ElementTemplate {
  children: Prose[];
}

export interface ElementTemplate {
  tag: string;
  properties: Properties;
  /** Properties whose values are translated, each with its message key. */
  labels?: Record<string, string>;
  /** Whether its properties hold URLs that the author wrote. */
  hasUrls?: true;
}

export type BlockTemplate =
  | { type: 'prose'; children: Prose[] }
  | { type: 'text'; text: string }
  /** An element with an island somewhere inside. */
  | { type: 'parent'; element: ElementTemplate; children: BlockTemplate[] }
  /** An element with no island inside, whose parent has one. */
  | { type: 'sibling'; element: ProseElement }
  | { type: 'callout'; kind: CalloutKind; title?: string; children: BlockTemplate[] }
  | Exclude<Island, { type: 'callout' }>;

/** A part of the page that a component renders. */
export type Island =
  | { type: 'callout'; kind: CalloutKind; title?: string }
  | { type: 'directive'; index: number }
  | CodeBlock
  | CodeTabsBlock;
