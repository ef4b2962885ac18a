export type Plan = 'pro' | 'premium';

export interface NavFlags {
  /** Labels the page, and every page of a group. It restricts nothing. */
  plan?: Plan;
  newFeature?: boolean;
  planned?: boolean;
  unstable?: boolean;
}

/** An entry as a site's config writes it. */
export interface NavEntry extends NavFlags {
  /** A page's path or an outside URL. A group or subheader needs none, but can be translated by one. */
  pathname?: string;
  title?: string;
  /** Shows the children under this heading, in place of a group that opens and closes. */
  subheader?: string;
  children?: NavEntry[];
}

/** An entry resolved for one language. */
export interface NavNode extends NavFlags {
  /** Its place in the tree, the same in every language: `2.0.1`. */
  id: string;
  kind: 'page' | 'external' | 'group' | 'subheader';
  /** The lookup key of the page that it is. A group has one only when it is a page too. */
  pathname?: string;
  title: string;
  /** Where it leads. For a group with no page of its own, that is its first page. */
  href?: string;
  /** Set on a page that only a development server shows. */
  draft?: boolean;
  /** Absent on a group whose branch has not been loaded. */
  children?: NavNode[];
}

export interface PageLink {
  title: string;
  /** The title of the group around it, which tells one "Overview" from another. */
  group?: string;
  href: string;
}
