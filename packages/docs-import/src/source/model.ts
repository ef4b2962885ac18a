import type { StoryPage } from '@vitrine/docs-content';
import type { Project } from './project.js';
import type { Resolver } from './resolver.js';
import type { Workspace } from './workspace.js';
import type { Reader } from './reader.js';
import type { Fields } from '../static/values.js';

// What each tool's file makes of a site. Files are absolute. Paths are decoded, and have no base
// path, language or final slash.

export interface Source extends Project {
  workspace: Workspace;
  resolver: Resolver;
  reader: Reader;
}

/** A folder of pages, and the path that it is served at. */
export interface Mount {
  folder: string;
  path: string;
}

export interface SourcePage {
  file: string;
  path: string;
  /** Absent in the default language. */
  language?: string;
  mount: Mount;
  /** Its front matter, as the tool read it. */
  data: Fields;
  /** Its name in a sidebar. */
  label: string;
  /** What it is about, in a sentence. */
  lead?: string;
  /** Front matter to write. An undefined value removes the key. */
  frontMatter?: Fields;
  /** MDX for a page that the tool made up, or that was no Markdown. */
  text?: string;
  /** What to say at the top of the page. */
  todo?: string;
}

export interface NavItem {
  /** A page's path, or an outside URL. */
  path?: string;
  label?: string;
  /** The label in other languages. */
  labels?: Record<string, string | undefined>;
  children?: NavItem[];
  /** A heading over its children, in place of a group that closes. */
  isHeading?: boolean;
}

export interface Link {
  text: string;
  href: string;
}

export interface SourceVersion {
  text: string;
  /** Absent on the version that the site itself holds. */
  other?: { path: string; unreleased: boolean; site: SourceSite };
}

export interface SourceSite {
  /** The tool's config file. */
  config: string;
  title: string | undefined;
  description?: string;
  url?: string;
  basePath?: string;
  /** Each image is a file, or a path in a public folder. */
  logo?: unknown;
  darkLogo?: unknown;
  favicon?: unknown;
  socialImage?: unknown;
  repository?: string;
  footer?: string;
  footerLinks?: { title: string; links: Link[] }[];
  links?: Link[];
  announcement?: { text: string; href?: string };
  lastUpdated?: boolean;
  /** The default first. */
  languages: string[];
  pages: SourcePage[];
  nav: NavItem[];
  redirects: Map<string, string>;
  versions?: SourceVersion[];
  publicFolders: string[];
  /** The site's own stylesheets, which its components may rely on. */
  stylesheets: string[];
  /** Scripts that give components to every page. */
  componentFiles: string[];
  /** The script that gives names to live code blocks. */
  liveScope?: string;
  hasMath?: boolean;
  /** Whether a page has a name such as `:tada:` that the tool showed as an emoji. */
  hasEmoji?: boolean;
  /** Whether its URLs end in a slash, which decides what a relative link means. */
  hasFinalSlash?: boolean;
  /** Whether a `.md` file may hold MDX. */
  readsMdAsMdx?: boolean;
  api?: Fields[];
  /** The pages that `api` makes. */
  apiPaths?: string[];
  /** New hashes, by a new path with an old hash. */
  anchors?: Map<string, string>;
  /** The script that `api` reads, which has to be carried. */
  apiEntry?: string;
  /** Stories stay where they are. `settings` is the key `stories` of the new site, which is in `root`. */
  stories?: { root: string; pages: StoryPage[]; settings: Fields };
  /** The path that a link in the tool's own form leads to. */
  findLinked?(url: string): string | undefined;
}
