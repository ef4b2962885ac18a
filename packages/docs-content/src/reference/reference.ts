import type { ApiExport } from '@vitrine/docs-api';
import type { CodeBlock } from '@vitrine/docs-core';

/** Starts a link to a page of the site, which is still to get its language and base path. */
export const SITE_LINK = 'vitrine-page:';

export type Section = ApiExport['sections'][number];
export type Row = Section['rows'][number];
export type Comment = NonNullable<ApiExport['summary']>;

export interface Snippet {
  source: string;
  block: CodeBlock;
}

export interface Reference extends ApiExport {
  snippets: { imports: Snippet; signature?: Snippet };
}

/** What a generated page shows: an export, or the index of an entry of `api`. */
export type ApiSubject = Reference | { kind: 'index'; entry: number };
