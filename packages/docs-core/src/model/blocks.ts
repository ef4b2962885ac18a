import type { ApiBlock } from './api.js';
import type { ComponentBlock, DemoBlock } from './demo.js';
import type { PlaygroundBlock } from './playground.js';

/** A page's body. Whatever needs no behaviour is finished HTML; the rest is data for a component. */
export type Block =
  | HtmlBlock
  | ElementBlock
  | TextBlock
  | CalloutBlock
  | CodeBlock
  | CodeTabsBlock
  | TabsBlock
  | DemoBlock
  | PlaygroundBlock
  | ApiBlock
  | JsxBlock
  | ComponentBlock;

/** A run of prose. It renders in a wrapper, so it is never the child of an `element`. */
export interface HtmlBlock {
  type: 'html';
  html: string;
}

/** An element that holds another kind of block, such as a list with a fence in it, or its sibling. */
export interface ElementBlock {
  type: 'element';
  tag: string;
  /** Under React's names, with `style` as an object. */
  props: Record<string, string | number | boolean | Record<string, string>>;
  /** A string is the inner HTML. A void element has no content. */
  content?: Block[] | string;
}

/** Plain text inside an `element`. */
export interface TextBlock {
  type: 'text';
  text: string;
}

/** A piece of an MDX page that runs in the browser. */
export interface JsxBlock {
  type: 'jsx';
  /** Its place among the parts of its module, or of the slot that it stands in. */
  part: number;
  inline?: boolean;
  /** The module of the page's code, and that page. Absent in a slot, whose owner brings its code. */
  moduleId?: string;
  file?: string;
  /** Its slots: an `element` for each run of Markdown in it. */
  children: Block[];
}

export type CalloutKind = 'info' | 'success' | 'warning' | 'error';

export interface CalloutBlock {
  type: 'callout';
  kind: CalloutKind;
  title?: string;
  children: Block[];
}

export interface CodeBlock {
  type: 'code';
  /**
   * The inside of `<code>`: a `<span class="line">` for each line, joined by line feeds. Its text is
   * exactly the source. A line may also be `marked`, `added` or `removed`; a shell's prompt is a
   * `<span class="prompt">`; tokens have the classes of `TOKEN_CLASSES`.
   */
  html: string;
  language: string;
  title?: string;
  lineNumbers?: boolean;
}

export interface CodeTabsBlock {
  type: 'code-tabs';
  /** Groups with the same key share the reader's choice across the site. */
  storageKey?: string;
  tabs: { label: string; code: CodeBlock }[];
}

/** Tabs that hold any blocks. */
export interface TabsBlock {
  type: 'tabs';
  /** As that of code tabs, with which it can share a choice. */
  storageKey?: string;
  /** The index of the tab that shows until the reader chooses. */
  initial?: number;
  children: TabBlock[];
}

export interface TabBlock {
  type: 'tab';
  label: string;
  children: Block[];
}

export type TokenKind =
  | 'keyword'
  | 'string'
  | 'constant'
  | 'function'
  | 'type'
  | 'tag'
  | 'attribute'
  | 'comment'
  | 'punctuation';

/** The class of each kind of highlighted token. One letter, as a page has thousands of them. */
export const TOKEN_CLASSES: Record<TokenKind, string> = {
  keyword: 'k',
  string: 's',
  constant: 'n',
  function: 'f',
  type: 'y',
  tag: 't',
  attribute: 'a',
  comment: 'c',
  punctuation: 'p',
};
