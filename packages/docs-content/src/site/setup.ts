import type { Diagnostic } from '../base/diagnostics/diagnostic.js';
import { listBuiltVersions, type Family } from '../base/versions.js';
import {
  readConfig,
  readVersionConfig,
  resolveRoot,
  type LoadedConfig,
} from '../config/load-config.js';
import type { SiteComponents } from '../pages/mdx/scope.js';
import { loadPlugins } from '../pages/plugins/load-plugins.js';
import type { Plugins } from '../pages/plugins/plugins.js';
import { readSiteComponents } from './site-components.js';
import { findStories, type SiteStories } from './stories/find-stories.js';

/** What a site's config gives, as far as its mistakes allow. */
export interface Setup extends LoadedConfig {
  root: string;
  family: Family;
  plugins?: Plugins;
  siteComponents?: SiteComponents;
  stories: SiteStories;
  diagnostics: Diagnostic[];
}

/** `self` is for a folder that holds a version of another site. */
export async function readSetup(folder: string, self?: Family['self']): Promise<Setup> {
  const root = resolveRoot(folder);
  const diagnostics: Diagnostic[] = [];
  const report = (diagnostic: Diagnostic) => void diagnostics.push(diagnostic);
  const loaded = await (self ? readVersionConfig(root, self, report) : readConfig(root, report));
  const basePath = self?.current.rules.basePath ?? loaded.config.basePath;
  const family = { basePath, versions: listBuiltVersions(loaded.config), self };
  const { plugins, problems } = await loadPlugins(root, loaded.config, loaded.files);
  const mdx = await readSiteComponents(root, loaded.config.mdx.components);
  const stories = await findStories(root, loaded.config);
  diagnostics.push(
    ...(await loaded.locateProblems([...problems, ...mdx.problems, ...stories.problems])),
  );
  const config = stories.api ? { ...loaded.config, api: [stories.api] } : loaded.config;
  return {
    ...loaded,
    config,
    stories,
    root,
    family,
    plugins,
    siteComponents: mdx.components,
    diagnostics,
  };
}
