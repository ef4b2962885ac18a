import type { Diagnostic } from '../diagnostics/diagnostic.js';

/** A fault that `checkSite` found. */
export interface Finding extends Diagnostic {
  /** `compile` is whatever a build reports too, such as a missing image. */
  kind:
    | 'compile'
    | 'link'
    | 'anchor'
    | 'navigation'
    | 'unreachable-page'
    | 'type'
    | 'unused-demo'
    | 'dictionary';
}

/** How much of a site exists in one of its other languages. */
export interface TranslationStatus {
  language: string;
  /** Pages written in Markdown, without those that exist in one language only. */
  pages: { translated: number; total: number };
  /** The built-in dictionary and the site's own. */
  strings: { translated: number; total: number };
  /** The original file of each page that has no translation. */
  untranslatedFiles: string[];
  missingKeys: string[];
}
