export type CodeVariant = 'TS' | 'JS';
export type CodeStyling = 'system' | 'tailwind' | 'css';

/** What a `{{"demo": …}}` directive may set beside the file. */
export interface DemoOptions {
  /** @default 'outlined' */
  bg?: 'outlined' | 'inline' | 'playground' | true;
  /** `true` opens the whole source, and `false` hides the preview too. */
  defaultCodeOpen?: boolean;
  hideToolbar?: boolean;
  disableLiveEdit?: boolean;
  disableAd?: boolean;
  iframe?: boolean;
  /** Pixels, or a CSS length. */
  maxWidth?: number | string;
  /** Pixels, or a CSS length. */
  height?: number | string;
  /** `false` runs the demo in the browser only. */
  ssr?: boolean;
}

/** The few lines of a demo that the page itself carries. */
export interface DemoPreview {
  /** In the format of `CodeBlock['html']`. */
  html: string;
  /** Whether the lines are the head of something longer. */
  truncated?: boolean;
}

/** The height of a demo's stage in pixels, as recorded in `demo-heights.json`. */
export type DemoHeights = [phone: number, desktop: number];

export interface DemoVariant {
  /** Absent for a demo that is a single file. */
  styling?: CodeStyling;
  /** The key of its component in the site's module registry. Absent when the site withholds it. */
  moduleId?: string;
  /** Its entry file, from the site's folder, with forward slashes. Absent when withheld. */
  file?: string;
  heights?: DemoHeights;
  /** For a source that is open from the start: the paths of its tabs, and the first one's lines. */
  opening?: Partial<Record<CodeVariant, { paths: string[]; html: string }>>;
  /** Where its `DemoSource` is served, base path included. */
  sourceUrl: string;
  /** The languages that its source comes in: only `JS` for a demo written in JavaScript. */
  languages: CodeVariant[];
  /** `JS` is left out when it reads the same as `TS`. */
  preview: Partial<Record<CodeVariant, DemoPreview>>;
  /**
   * `false` when a sandbox could not run it: it needs an unpublished package, or a binary file.
   * @default true
   */
  exportable?: boolean;
}

export interface DemoBlock {
  type: 'demo';
  /** `Basic` for `Basic.tsx`, or for the folder `Basic/`. */
  name: string;
  /** Its anchor, unique in the page. */
  id: string;
  options: DemoOptions;
  /** In the order `system`, `tailwind`, `css`. The first is the fallback. */
  variants: [DemoVariant, ...DemoVariant[]];
  /**
   * Whether it can be opened in StackBlitz and CodeSandbox.
   * @default true
   */
  sandboxes?: boolean;
  /** Where its chat button posts. */
  chatEndpoint?: string;
  /** The note that stands in place of a demo which the site does not run. */
  withheld?: string;
}

export interface ComponentBlock {
  type: 'component';
  name: string;
  /** Absent when the site withholds it. */
  moduleId?: string;
  /** As in `DemoVariant`. */
  file?: string;
  heights?: DemoHeights;
  props: Record<string, unknown>;
  withheld?: string;
}

export interface DemoFile {
  /** Relative to the folder that holds all of the demo's files, with forward slashes. */
  path: string;
  code: string;
  /** The code without its final line feed, in the format of `CodeBlock['html']`. Empty if hidden. */
  html: string;
  /** Needed to run the demo, but given no tab: `logo.png.js`, which exports an image's URL. */
  hidden?: boolean;
  /** For a file of the library that a story imports: an editor does not run it, but finds it among the packages by this name. */
  bundled?: string;
  /** For a CSS module: the class names that the page's compiled CSS uses, by their written names. */
  classes?: Record<string, string>;
}

/**
 * A demo's whole source, fetched when the reader asks for it.
 *
 * To run it, an editor resolves a relative import against the paths of the same language: as
 * written; then with `.tsx`, `.ts`, `.jsx`, `.js`, `.mts`, `.mjs` or `.json` added; then with
 * `.js`, `.jsx` or `.mjs` read as their TypeScript forms; then as a folder's `index`. Path aliases
 * are already relative here. An import that ends in `.css`, a package's too, gives the file's
 * `classes` or nothing, since the page has the CSS. Any other import is one of the `imports` of the
 * demo's module. JSX uses the automatic runtime, and TypeScript files may import types without
 * `type`, so imports that no value uses have to be dropped.
 */
export interface DemoSource {
  /** The entry comes first. */
  files: Partial<Record<CodeVariant, DemoFile[]>>;
  /** Versions by name: what it imports, their required peers, React, and what the site adds. */
  dependencies: Record<string, string>;
  /** By dependency, its peers whose versions here are outside its ranges. npm refuses those unless told. */
  unmetPeers?: Record<string, string[]>;
  /** Which of the dependencies the demo is about. */
  library?: string;
  /** The installed `@types` packages of those, for a TypeScript project. */
  typeDependencies: Record<string, string>;
  /**
   * The version of Tailwind CSS that styles it, if any does. On the page it has Tailwind's theme and
   * utilities, with no preflight and no layers, and `dark:` follows `<html data-mode="dark">`.
   */
  tailwind?: string;
}
