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

export interface DemoVariant {
  /** Absent for a demo that is a single file. */
  styling?: CodeStyling;
  /** The key of its component in the site's module registry. Absent when the site withholds it. */
  moduleId?: string;
  /** Where its `DemoSource` is served, base path included. */
  sourceUrl: string;
  /** The languages that its source comes in: only `JS` for a demo written in JavaScript. */
  languages: CodeVariant[];
  /** `JS` is left out when it reads the same as `TS`. */
  preview: Partial<Record<CodeVariant, DemoPreview>>;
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
  /** The note that stands in place of a demo which the site does not run. */
  withheld?: string;
}

export interface ComponentBlock {
  type: 'component';
  name: string;
  /** Absent when the site withholds it. */
  moduleId?: string;
  props: Record<string, unknown>;
  withheld?: string;
}

export interface DemoFile {
  /** Relative to the folder that holds all of the demo's files, with forward slashes. */
  path: string;
  code: string;
  /** In the format of `CodeBlock['html']`. */
  html: string;
}

/** A demo's whole source, fetched when the reader asks for it. */
export interface DemoSource {
  /** The entry comes first. */
  files: Partial<Record<CodeVariant, DemoFile[]>>;
}
