import type { ApiExport } from '@vitrine/docs-api';
import type { ApiChange } from '@vitrine/docs-api/changes';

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

/** A release that has a snapshot, and one before it. */
export interface Release {
  kind: 'changes';
  /** Its index in the config's `api`. */
  entry: number;
  /** The package, or the path of its reference. */
  library: string;
  version: string;
  previous: string;
  path: string;
  changes: ApiChange[];
}

/** What a generated page shows: an export, a release's changes, or the index of an entry of `api`. */
export type ApiSubject = Reference | Release | { kind: 'index'; entry: number };
