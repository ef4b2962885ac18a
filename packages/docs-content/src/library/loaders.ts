import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { ConfigProblem } from '../config/config.js';
import type { LibraryConfig, Loader } from './config.js';

/** Each loader by its absolute path, as the bundler does not run in the site's folder. */
export function resolveLoaders(
  root: string,
  { loaders }: LibraryConfig,
): { loaders: Record<string, Loader[]>; problems: ConfigProblem[] } {
  const { resolve } = createRequire(join(root, 'index.js'));
  const problems: ConfigProblem[] = [];
  const entries = Object.entries(loaders).map(([extension, list]) => [
    extension,
    list.flatMap((item, index) => {
      const { loader, options = {} }: Loader = typeof item === 'string' ? { loader: item } : item;
      try {
        return { loader: resolve(loader), options };
      } catch {
        problems.push({
          at: ['library', 'loaders', extension, index],
          message: `The loader "${loader}" cannot be found from the site's folder.`,
          hint: 'Install it in the site, or start the path with "./" if it is a file.',
        });
        return [];
      }
    }),
  ]);
  return { loaders: Object.fromEntries(entries), problems };
}
