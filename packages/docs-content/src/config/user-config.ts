// Generated from schema.ts. To update it, run schema.test.ts with `--update`.
import type { Messages, NavEntry } from '@vitrine/docs-core';
import type { ApiConfig } from '../api/config.js';
import type { CheckUserConfig } from '../checks/config.js';
import type { DemosUserConfig } from '../demos/config.js';
import type { LibraryUserConfig } from '../library/config.js';
import type { MarkdownUserConfig } from '../markdown/plugins/config.js';
import type { ThemeConfig } from '../theme/config.js';

/** What `vitrine.config.ts` exports. */
export interface UserConfig {
  /** The site's name, in the app bar and in every page's title. */
  title: string;
  /** What the site is about, in a sentence. */
  description?: string | Record<string, string>;
  /**
   * The public origin, such as `https://docs.example.com`. Defaults to the environment
   * variable `SITE_URL`.
   */
  url?: string;
  /**
   * The path that the site is served under, such as `/kit`.
   * @default ''
   */
  basePath?: string;
  /** The path of a square image in `public/`, shown beside the title. */
  logo?:
    | string
    | {
        /** The logo in light mode. */
        light: string;
        /** The logo in dark mode. */
        dark: string;
      };
  /** The path of an image in `public/`, shown in the browser's tab. */
  favicon?: string;
  /** The path of an image in `public/`, shown in the preview of a shared link. It needs `url`. */
  socialImage?: string;
  /** The URL of the source code, linked from the app bar. */
  repository?: string;
  /**
   * The start of each page's edit link: a web address, or an editor's such as
   * `vscode://file/…`. The page's file, from the site's folder, is added to it.
   */
  editUrl?: string;
  /** Plain text at the foot of every page. */
  footer?: string | Record<string, string>;
  /**
   * The first is the default, and has no prefix in URLs. Defaults to `['en']`, with `zh` when
   * a page is translated into it.
   */
  languages?: (
    | string
    | {
        /** A BCP 47 tag, which is also the first segment of its URLs. */
        code: string;
        /** Its name in the menu. Defaults to the language's own name for itself. */
        label?: string;
        /** Defaults to the direction of its script. */
        direction?: 'ltr' | 'rtl';
      }
  )[];
  /**
   * Strings by language, merged over the built-in ones. `pages` holds navigation titles by
   * pathname.
   * @default {}
   */
  translations?: Record<string, Messages>;
  /** The sidebar. Without it, the tree comes from the folders of `content/`. */
  nav?: NavEntry[];
  /**
   * The parts of a site that documents several libraries.
   * @default []
   */
  products?: {
    /** Names the product in the page context. */
    id: string;
    /** Its name in the app bar and the product menu. */
    name: string | Record<string, string>;
    /** A line about it in the product menu. */
    description?: string | Record<string, string>;
    /** A short line above its name, such as its family. */
    metadata?: string | Record<string, string>;
    /** The id of its category. Defaults to the one that a page's path matches. */
    category?: string;
    /** Its first page. Every page below this path belongs to it. */
    root: string;
    /** Other paths whose pages belong to it. */
    paths?: string[];
    /** Its version menu. */
    versions?: {
      /** The label, such as `v2`. */
      text: string;
      /** Where that version is served. It is used as written. */
      href?: string;
      /** Marks the version that this site documents. */
      current?: boolean;
    }[];
  }[];
  /**
   * Families of products.
   * @default []
   */
  categories?: {
    /** Names the category in the page context. */
    id: string;
    /** Every page at or below this path belongs to it. */
    path: string;
  }[];
  /**
   * The version menu on pages of no product.
   * @default []
   */
  versions?: {
    /** The label, such as `v2`. */
    text: string;
    /** Where that version is served. It is used as written. */
    href?: string;
    /** Marks the version that this site documents. */
    current?: boolean;
  }[];
  /**
   * Old paths, each with the path or URL that it leads to. They apply in every language.
   * @default {}
   */
  redirects?: Record<string, string>;
  /**
   * Pages that exist once, with no language prefix. A final `/**` takes in everything below a
   * path too.
   * @default ['/blog/**', '/size-snapshot']
   */
  specialPaths?: string[];
  /**
   * Pages at or below this path have no navigation or settings.
   * @default '/playground'
   */
  playgroundPath?: string;
  /**
   * Extra stylesheets, such as web fonts or an icon font. They do not block paint.
   * @default []
   */
  stylesheets?: {
    /** A URL, or the path of a file in `public/`. */
    href: string;
    /** Loads it only on paths that have this whole segment. */
    pathContains?: string;
  }[];
  /**
   * The site's look.
   * @default {}
   */
  theme?: ThemeConfig;
  /**
   * Plugins for the pages.
   * @default {}
   */
  markdown?: MarkdownUserConfig;
  /**
   * What the documented library needs to run in demos.
   * @default {}
   */
  library?: LibraryUserConfig;
  /** One ad on each page, under its description. */
  ads?: {
    /** An ad network. Without one, the house ads alone are shown. */
    source?:
      | {
          /** A network's script, which draws its own ad. */
          type: 'script';
          /** The script's URL, with its query. */
          src: string;
          /** The script element's id. Defaults to Carbon's. */
          id?: string;
          /** Matches a drawn ad. Defaults to Carbon's. */
          selector?: string;
          /** The global function that asks for a new ad. Defaults to Carbon's. */
          refresh?: string;
          /** Attributes of the element that holds the script. */
          attributes?: Record<string, string>;
          /** An ad that links here is a placeholder, and gives way to a house ad. */
          backersUrl?: string;
          /** Replaces `script` in event labels. */
          name?: string;
        }
      | {
          /** A JSON feed, such as that of BuySellAds. */
          type: 'feed';
          /** The feed's URL. */
          url: string;
          /** A credit under the ad. */
          poweredby?: string | Record<string, string>;
          /** Replaces `feed` in event labels. */
          name?: string;
        };
    /** Your own ads, picked evenly. They also stand in for a blocked script. */
    house?: {
      /** Its headline. */
      name: string | Record<string, string>;
      /** Inline HTML without links, shown as written. */
      description: string | Record<string, string>;
      /** A URL, or a page's path, which gets the reader's language. */
      link: string;
      /** A URL, or the path of an image in `public/`: 130 by 100. */
      img?: string;
    }[];
    /** Timings and shares. */
    options?: {
      /** Milliseconds between looks for a script's ad. Defaults to 500. */
      pollInterval?: number;
      /** Looks in all. Defaults to 30. */
      maxTries?: number;
      /** After more looks than this, ads count as blocked. Defaults to 6. */
      blockedAfterTries?: number;
      /** The chance of the appeal in place of a blocked ad. Defaults to 0.2. */
      appealShare?: number;
      /** Requests to an empty feed. Defaults to 10. */
      maxFeedRequests?: number;
      /** The share of visits with the text-only layout. Defaults to 0.2. */
      inlineShare?: number;
      /** Milliseconds until an ad counts as displayed. Defaults to 2500. */
      displayDelay?: number;
      /** The share of displays that is reported. Defaults to 0.1. */
      displaySampleRate?: number;
      /** The middle of event labels. Defaults to `body-top`. */
      placement?: string;
    };
  };
  /** Where page views and other events go. */
  analytics?: {
    /** Google Analytics 4. */
    ga4?: {
      /** The web data stream's id. */
      measurementId: string;
      /** Where gtag is served. Defaults to Google's address. */
      scriptUrl?: string;
      /** Whether readers are asked first. Defaults to `true`. */
      needsConsent?: boolean;
    };
    /** Posts events to your own receiver, with no cookie or identifier. */
    beacon?: {
      /** A URL, or a path on the same host, used as written. */
      endpoint: string;
      /** Whether readers are asked first. Defaults to `false`. */
      needsConsent?: boolean;
    };
    /** The share of visits whose web vitals are measured. Defaults to 0.0001. */
    webVitalsSampleRate?: number;
  };
  /** Where answers to "Was this page helpful?" go. */
  feedback?: {
    /** A URL, or a path on the same host, used as written. */
    endpoint: string;
  };
  /**
   * Values of `process.env.NAME` in the browser. Every reader can see them.
   * @default {}
   */
  env?: Record<string, string | undefined>;
  /** A policy that the build writes into each page, with the hashes of its inline scripts. */
  contentSecurityPolicy?: string;
  /** Offline reading. It is on wherever the site has a domain of its own. */
  serviceWorker?: {
    /**
     * Where the worker is served. Pages in its folder can be read offline. Defaults to
     * `/sw.js`.
     */
    path?: string;
    /**
     * The hosts that register it, with their subdomains. Defaults to the host of `url`; `[]`
     * turns the worker off.
     */
    domains?: string[];
  };
  /**
   * API references, each generated from a library's types.
   * @default []
   */
  api?: ApiConfig[];
  /**
   * How demos are compiled.
   * @default {}
   */
  demos?: DemosUserConfig;
  /**
   * What `vitrine check` lets pass.
   * @default {}
   */
  check?: CheckUserConfig;
}
