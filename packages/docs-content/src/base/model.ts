/** A file that the site serves beside its pages. */
export interface Asset {
  /** From the root of the output, with no base path: `/_vitrine/images/shot.1a2b3c4d.png`. */
  path: string;
  /** Does the work of making it, so `vitrine dev` pays only for what is requested. */
  read(): Promise<string | Uint8Array>;
  /** For the source of a demo: its entry as it is written, which search reads without that work. */
  code?: string;
}

/** A script that has no file of its own, as its code is written in a page. */
export interface WrittenModule {
  /** The page, from the site's folder. Imports start there. */
  file: string;
  /** Tells it from the page's other modules, and ends as a script's name does: `1.tsx`. */
  name: string;
  /** Each line of the author's code has the number that it has in the page. */
  code: string;
  /** Set for a demo, whose source a reader sees: the name that its file has there. */
  shownAs?: string;
  /** Set when `file` is no page, but a script with the text `from`, of which this shows one export. */
  derived?: { from: string; story?: ShownStory };
}

/** A name that a script imports from Storybook. */
export interface StorybookName {
  name: string;
  isType: boolean;
}

export interface ShownStory {
  /** The function that has its markup, if that is not the default export. */
  subject?: string;
  /** The absolute path of its component's file. */
  component?: string;
  /** The preview file as a module, and what its decorators are told of the story. */
  frame?: { preview: WrittenModule; context: object };
}

/** A demo or component for the bundler. */
export interface SiteModule {
  /** Lower-case hexadecimal, derived from the file's path within the site. */
  id: string;
  /** Absolute. Its default export is the component. A `derived` one ends in `#` and the export's name. */
  file: string;
  /** Set when no such file exists: its text, with the absolute file in place of each relative import. */
  written?: (string | { file: string })[];
  /** Set for a story or a named export: the code that the bundler reads in place of that file. */
  derived?: { file: string; code: string };
  /** The same for the preview file, whose decorators go around a story with this context. */
  frame?: { file: string; code: string; context: object };
  /** The names that its files take from Storybook. */
  standIns?: StorybookName[];
  /** Those of its files that are outside the site's folder. */
  outside?: string[];
  /** The package specifiers that its files import at run time, sorted, without stylesheets. */
  imports: string[];
  /** For those that the site's folder does not lead to the same copy of: a file that does. */
  importers?: Record<string, string>;
  /** The absolute files that an editor gets beside those, by the `bundled` of their `DemoFile`. */
  bundled?: Record<string, string>;
  /** Whether a reader can edit it somewhere, for which the browser needs the whole of its `imports`. */
  editable?: boolean;
  /**
   * All of its CSS, safe inside `<style>`. It applies inside an element of the body that has
   * `data-vt-scope="<id>"`, and to `body[data-vt-active="<id>"] > :not(.vt-shell)` and what they hold.
   */
  css?: string;
  /**
   * The stylesheets that its scripts import, all of which `css` holds. The bundler replaces each by
   * an empty module, or by a CSS module's class names, which are the same for every importer.
   */
  stylesheets: { /** Absolute. */ file: string; exports?: Record<string, string> }[];
}

export interface CompiledLibrary {
  /**
   * Its stylesheets, safe inside `<style>`. They apply inside any element that has `data-vt-scope`,
   * and to `body > :not(.vt-shell)` and what they hold.
   */
  css?: string;
  /** The files that `css` holds, which the bundler replaces as it does those of a module. */
  stylesheets: SiteModule['stylesheets'];
  /** Absolute paths of its files that are not installed. The bundler has to reach them. */
  sources: string[];
  /** For a version that has the site's client config: that file, and all that it imports. */
  borrowed?: string[];
  /** By file extension, each with its absolute path. */
  loaders: Record<string, Loader[]>;
  /** The imports of Storybook's that a bundler replaces, and the module that it replaces them by. */
  storybook: { patterns: string[]; standIns?: string };
}

/** A webpack loader by its absolute path. */
export interface Loader {
  loader: string;
  options?: Record<string, unknown>;
}
