import type { Config } from '../../base/config-types.js';
import type { LoadedPlugins } from './plugins.js';

/** A site with no plugins never loads unified. `files` are those that the config ran. */
export async function loadPlugins(
  root: string,
  { markdown }: Config,
  files: string[],
): Promise<LoadedPlugins> {
  if (markdown.remarkPlugins.length + markdown.rehypePlugins.length === 0) return { problems: [] };
  return (await import('./plugins.js')).createPlugins(root, markdown, files);
}
