import type { PageModel, SiteModel } from '@vitrine/docs-core';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import type { Loader } from '../library/config.js';

/** A file that the site serves beside its pages. */
export interface Asset {
  /** From the root of the output, with no base path: `/_vitrine/images/shot.1a2b3c4d.png`. */
  path: string;
  /** Does the work of making it, so `vitrine dev` pays only for what is requested. */
  read(): Promise<string | Uint8Array>;
}

/** A demo or component for the bundler. */
export interface SiteModule {
  /** Lower-case hexadecimal, derived from the file's path within the site. */
  id: string;
  /** Absolute. Its default export is the component. */
  file: string;
  /** The package specifiers that its files import at run time, sorted, without stylesheets. */
  imports: string[];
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
  /** By file extension, each with its absolute path. */
  loaders: Record<string, Loader[]>;
}

export interface Redirect {
  /** A decoded path with its language, no base path, and a final slash. */
  from: string;
  /** A URL with its language and base path, or an outside URL. */
  to: string;
}

export interface CompiledSite {
  /** One for each language, the default first. */
  sites: SiteModel[];
  /** Every route in every language, with a `not-found` page at `/404/` for each language. */
  pages: PageModel[];
  redirects: Redirect[];
  assets: Asset[];
  modules: SiteModule[];
  library: CompiledLibrary;
  /** The absolute path of `vitrine.client.tsx`. */
  clientConfig?: string;
  /** What the theme adds to every page: CSS that is safe inside `<style>`, and fonts to preload. */
  head: { css: string; fonts: string[] };
  /** Values that `process.env.NAME` has in the browser. */
  env: Record<string, string>;
  /** The URL of the favicon. */
  favicon?: string;
  /** As the config has it, without the hashes of any page's scripts. */
  contentSecurityPolicy?: string;
  /** How many demos the site's `demos.withhold` keeps from running. */
  withheldCount: number;
  warnings: Diagnostic[];
  /** Absolute paths outside `content/` that the result depends on: the config, and what it and the demos import. */
  dependencies: string[];
}
