import type { ApiRow, ApiSectionKind, ApiTypePart, CodeBlock, Plan } from '@vitrine/docs-core';
import type { ConfigProblem } from '../config/config.js';

// What extraction gives: plain JSON that is the same in every language.

/** Starts a link to a page of the site, which is still to get its language and base path. */
export const SITE_LINK = 'vitrine-page:';

/** A comment, in each form that a page needs. */
export interface Comment {
  markdown: string;
  html: string;
  text: string;
}

export interface Row extends Pick<ApiRow, 'name' | 'required' | 'requiredWhen' | 'className'> {
  /** An `href` here is a path from the root. */
  type: ApiTypePart[];
  definitions?: ApiRow['definitions'];
  default?: Comment;
  deprecated?: Comment;
  description?: Comment;
  plan?: Plan;
}

export interface Section {
  kind: ApiSectionKind;
  rows: Row[];
  /** For inherited props: their package, and the types that declare them. */
  origin?: { package: string; types: string[] };
}

export type ExportKind = 'component' | 'hook' | 'interface';

/** An export, as its types describe it. */
export interface Description {
  name: string;
  kind: ExportKind;
  /** Its index in the config's `api`. */
  entry: number;
  slug: string;
  /** Decoded, with a final slash. */
  path: string;
  plan?: Plan;
  imports: { name: string; specifier: string; isDefault?: boolean }[];
  /** Whether it comes from a source file, which a demo may import by its path. */
  isSource: boolean;
  /** The first paragraph of its comment, and the rest. */
  summary?: Comment;
  details?: Comment;
  deprecated?: Comment;
  /** A hook's signatures, or the definition of a type that has no properties. */
  signature?: string;
  /** The DOM interface whose attributes it takes too, and the one that its ref holds. */
  element?: string;
  ref?: string;
  sections: Section[];
}

export interface Reference extends Description {
  snippets: { imports: CodeBlock; signature?: CodeBlock };
}

/** A file that the result depends on, from the site's folder, and its hash. A missing one has none. */
export type Input = [path: string, hash?: string];

export interface Extraction {
  references: Reference[];
  problems: ConfigProblem[];
  inputs: Input[];
}
