import type { RouteRules } from '../routes/rules.js';
import type { Audience } from './audience.js';

export interface Language {
  /** A BCP 47 tag, which is also the first segment of its URLs. */
  code: string;
  /** Its name in itself: `中文`. */
  label: string;
  direction: 'ltr' | 'rtl';
}

export interface ProductLink {
  id: string;
  name: string;
  description?: string;
  href: string;
}

export interface SiteLink {
  text: string;
  href: string;
}

export interface Messages {
  [key: string]: string | Messages;
}

type ByMode<Value> = Record<'light' | 'dark', Value>;

/** The part of a site's config that reaches the browser, for one language. It is the same on every page. */
export interface SiteModel extends Audience {
  title: string;
  description?: string;
  /** The public origin, with no base path or final slash. */
  url?: string;
  /** The URL of the logo image. */
  logo?: string;
  /** The URL of the image that replaces it in dark mode. */
  darkLogo?: string;
  /** The URL of the image in a link's preview. */
  socialImage?: string;
  repository?: string;
  footer?: string;
  /** The links of the app bar. */
  links?: SiteLink[];
  footerLinks?: { title: string; links: SiteLink[] }[];
  /** Closing it stores its `id` as the reader's choice under `storageKey`. */
  announcement?: { text: string; href?: string; storageKey: string; id: string };
  language: string;
  languages: Language[];
  routes: RouteRules;
  /** Where the logo leads: the root, or where the root redirects. */
  homeHref: string;
  products: ProductLink[];
  /** The strings of this language and the default one, apart from the built-in English and the `pages.*` table. */
  translations: Record<string, Messages>;
  /** Where the whole navigation is served, as `NavNode[]`. */
  navigationUrl: string;
  /** The folder of the search index, with a final slash. Without one there is no search. */
  searchUrl?: string;
  /** The worker for this language: its decoded path with no base path, and the hosts that register it. */
  serviceWorker?: { path: string; domains: string[] };
  /** The URL of the MCP server's npm tarball, which a build publishes with the site. */
  mcpPackageUrl?: string;
  /** Whether some demo comes in several stylings, for the reader to choose from. */
  hasStylings?: boolean;
  /** Set on an old or unreleased version, which search engines are asked to leave out. */
  isOtherVersion?: boolean;
  /** What the site changes of the built-in look. */
  theme: {
    primary?: ByMode<string>;
    colors?: Partial<ByMode<Partial<Record<string, string>>>>;
    /** Values of `font-family`. */
    fonts?: { sans?: string; mono?: string };
    radius?: number;
  };
  /** The attributes of `<html>` by which the documented library knows the mode. */
  modeAttributes?: Partial<ByMode<Record<string, string>>>;
}
