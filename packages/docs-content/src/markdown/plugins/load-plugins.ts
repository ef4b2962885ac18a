import type { Config, ConfigProblem } from '../../config/config.js';
import type { Plugins } from './plugins.js';

export interface LoadedPlugins {
  plugins?: Plugins;
  problems: ConfigProblem[];
}

/** A site with no plugins never loads unified. `files` are those that the config ran. */
export async function loadPlugins(
  root: string,
  { markdown }: Config,
  files: string[],
): Promise<LoadedPlugins> {
  if (markdown.remarkPlugins.length + markdown.rehypePlugins.length === 0) return { problems: [] };
  return (await import('./plugins.js')).createPlugins(root, markdown, files);
}
