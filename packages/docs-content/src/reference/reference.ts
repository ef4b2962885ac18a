import type { ApiExport } from '@vitrine/docs-api';

/** Starts a link to a page of the site, which is still to get its language and base path. */
export const SITE_LINK = 'vitrine-page:';

type ModelSection = ApiExport['sections'][number];

/** The release that brought something, where the site has snapshots to tell. */
interface Dated {
  since?: string;
}

export type Row = ModelSection['rows'][number] & Dated;
export type Section = Omit<ModelSection, 'rows'> & { rows: Row[] };
export type Comment = NonNullable<ApiExport['summary']>;
export type Reference = Omit<ApiExport, 'sections'> & Dated & { sections: Section[] };

/** What a generated page shows: an export, or the index of an entry of `api`. */
export type ApiSubject = Reference | { kind: 'index'; entry: number };
