import type { ApiRow, ApiSectionKind, ApiTypePart, Plan } from '@vitrine/docs-core';

// Plain JSON, the same in every language.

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
  origin?: { package: string; slug: string; types: string[] };
}

export type ExportKind = 'component' | 'hook' | 'interface';

/** An export, as its types describe it. */
export interface ApiExport {
  name: string;
  kind: ExportKind;
  /** Its index in `libraries`. */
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

/** Something in the options that the types do not bear out. */
export interface ApiProblem {
  code: 'api-source' | 'api-export' | 'api-override';
  /** The way to the option in `libraries`: `[0, 'exports', 2]`. */
  at: PropertyKey[];
  message: string;
  hint: string;
}

export interface ApiModel {
  exports: ApiExport[];
  problems: ApiProblem[];
}
