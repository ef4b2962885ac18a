import type { Source, SourceSite } from '../source/model.js';
import type { Draft } from './draft.js';
import type { Binding } from '../static/syntax.js';
import type { Fields } from '../static/values.js';

/** A component of the tool's, where a page uses it. */
export interface Element {
  /** As the tool exports it: `Tabs`, `Tabs.Tab`. */
  name: string;
  /** A prop whose value is computed in the browser is there, and undefined. */
  props: Fields;
  parent: Element | undefined;
  /** The elements directly inside it. */
  children: Element[];
  /** What it holds, as plain text. */
  text: string;
  /** As the page writes it. */
  written: string;
  isInline: boolean;
  /** The import that a name in the page stands for. */
  findBinding(name: string): Binding | undefined;
  draft: Draft;
  offset: number;
}

export type Rewrite =
  /** Other tags around the same content. `before` is Markdown that goes first inside them. */
  | { tag: string; props?: Fields; before?: string }
  /** The content alone, after `before`. */
  | { tag?: undefined; before?: string }
  /** This in place of it all. */
  | { markdown: string };

/** Gives nothing for a use that it cannot express. */
export type Rule = (element: Element) => Rewrite | undefined;

export interface Tool {
  name: string;
  /** The config file, if the folder holds such a site. */
  findConfig(source: Source): string | undefined;
  /** `root` is the new site's folder. */
  read(source: Source, config: string, root: string): SourceSite | Promise<SourceSite>;
  /** Whether it shows `:tada:` as an emoji. */
  readsEmoji?: boolean;
  /** Whether it shows the front matter's `title` above a page. */
  showsTitle?: boolean;
  /** By the name that the tool exports. */
  components: Record<string, Rule>;
}
