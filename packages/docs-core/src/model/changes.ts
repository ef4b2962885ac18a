/** Where a built site has its `ChangesFile`, if it has snapshots of two releases. */
export const CHANGES_PATH = '/_vitrine/changes.json';

/** What changed in each release of a site's libraries, for programs. */
export interface ChangesFile {
  version: 1;
  /** Each library's newest first. */
  releases: {
    /** The package, or the path of its reference. */
    library: string;
    productId?: string;
    version: string;
    previous: string;
    /** Its "What changed" page in the default language, with the base path. */
    href: string;
    /** Breaking ones first. */
    changes: {
      kind: 'added' | 'removed' | 'deprecated' | 'changed';
      export: string;
      member: string | null;
      /** `null` when the types cannot tell. */
      breaking: boolean | null;
      /** Markdown, in English. */
      message: string;
    }[];
  }[];
}
