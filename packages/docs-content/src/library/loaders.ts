import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Config } from '../base/config-types.js';
import type { ConfigProblem } from '../base/diagnostics/diagnostic.js';
import type { Loader } from '../base/model.js';

/** Each loader by its absolute path, as the bundler does not run in the site's folder. */
export function resolveLoaders(
  root: string,
  { loaders }: Config['library'],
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
          code: 'missing-file',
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
