import type { Plan } from '@vitrine/docs-core';

/** One page of an API reference. */
export interface ListedExport {
  /** The page's title, and the export that it documents: `Button`, `Tabs.Root`. */
  name: string;
  /** The export, when the page has another name. Several types are shown as their union. */
  export?: string | string[];
  /** The file or package that exports it. Defaults to the first of the reference's that does. */
  from?: string;
  /** The last segment of its path. Defaults to the name in kebab case. */
  slug?: string;
  /** A component or hook has the plan of its package by default. */
  plan?: Plan;
}

/** What to show in a row, in place of what the types say. */
export interface RowOverride {
  type?: string;
  default?: string;
  /** Markdown. */
  description?: string;
  required?: boolean;
  /** What to use instead, in Markdown, or `false` to take the mark off. */
  deprecated?: string | false;
}

/** A library to read. */
export interface ApiLibrary {
  /**
   * Starts the `path` of each export, by which types and comments link to it.
   * @default '/'
   */
  path?: string;
  /** The library's entry: a source file such as `./src/index.ts`, a package, or several. */
  from: string | string[];
  /** The pages to make. Without it, every export has one. */
  exports?: (string | ListedExport)[];
  /**
   * Whether a component's parts, such as `Tabs.Root` and `Tabs.List`, share one page.
   * @default false
   */
  groupParts?: boolean;
  /** The types whose props are listed once, and linked. By default, large ones that many components take. */
  sharedProps?: string[];
  /** Where other libraries' types are documented: a URL by type name or by package. */
  typeLinks?: Record<string, string>;
  /** More files or packages whose types change the library's, such as an adapter. */
  include?: string[];
  /** What the import lines name for a source file. Defaults to the name in its `package.json`. */
  importFrom?: string;
  /** Plans by package. Components, hooks and rows that come from one of them get its badge. */
  plans?: Record<string, Plan>;
  /** By page, then by row (`size`, `slots.root`, `classes.root`). `false` hides the row. */
  overrides?: Record<string, Record<string, RowOverride | false>>;
}

/** How far an extraction is. */
export interface ApiProgress {
  /** First files are read, then exports are described. */
  step: 'reading' | 'describing';
  done: number;
  /** Unknown while reading. It grows as rows name more types. */
  total?: number;
}

export interface ExtractOptions {
  /** The folder from which files and packages are named. */
  root: string;
  /** They are read in one program, so the types of one can link to another. */
  libraries: ApiLibrary[];
  /**
   * The conventions to apply beside TypeScript's own.
   * @default ['material-ui']
   */
  adapters?: 'material-ui'[];
  /** Gives the URL for a link in a comment that starts with `/`. By default it stays as it is. */
  resolveLink?(url: string): string;
  /** Told of each file that the result depends on, before it is read, and of each that is missing. */
  onInput?(path: string): void;
  /** Called after each file and each export. The extraction is synchronous, so timers do not run. */
  onProgress?(progress: ApiProgress): void;
}

/** The files and packages whose exports a library's pages show. */
export function listSources({ from, exports = [] }: ApiLibrary): string[] {
  return [
    from,
    ...exports.map((item) => (typeof item === 'string' ? [] : (item.from ?? []))),
  ].flat();
}
