import type { CheckUserConfig } from '../checks/config.js';
import type { DemosConfig } from '../demos/config.js';
import type { LibraryConfig } from '../library/config.js';
import type { MarkdownConfig } from '../markdown/plugins/config.js';
import type { UserConfig } from './user-config.js';

type KeyWithDefault =
  | 'basePath'
  | 'translations'
  | 'products'
  | 'categories'
  | 'versions'
  | 'redirects'
  | 'specialPaths'
  | 'playgroundPath'
  | 'stylesheets'
  | 'theme'
  | 'api'
  | 'env';

/** A site's config once it is checked, with its defaults filled in. */
export type Config = Omit<UserConfig, KeyWithDefault | 'demos' | 'check' | 'library' | 'markdown'> &
  Required<Pick<UserConfig, KeyWithDefault>> & {
    demos: DemosConfig;
    library: LibraryConfig;
    markdown: MarkdownConfig;
    check: Required<CheckUserConfig>;
  };

/** The way to a value in the config: `['nav', 2, 'title']`. */
export type KeyPath = readonly PropertyKey[];

/** Something wrong in the config, before its file and line are looked up. */
export interface ConfigProblem {
  at: KeyPath;
  /** @default 'error' */
  severity?: 'warning';
  message: string;
  hint: string;
}
