/** What a page's social card shows. */
export interface Card {
  siteTitle: string;
  /** The page's product, or its place in the navigation. */
  label?: string;
  title: string;
  description?: string;
  /** The site's address, with no scheme. */
  address: string;
  language: string;
  direction: 'ltr' | 'rtl';
  /** Readable on white. */
  color: string;
}

/** The files that every card of a site is drawn with. Paths are absolute. */
export interface Brand {
  logo?: string;
  /** The site's own font, which comes before the built-in ones. */
  fonts: { file: string; weight: string; unicodeRange?: string }[];
}

export const CARD_SIZE = { width: 1200, height: 630 } as const;
