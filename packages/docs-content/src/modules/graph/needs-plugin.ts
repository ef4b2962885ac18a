import type { DemoContext } from '../context.js';
import type { GraphFile } from '../types.js';

/** Whether only the site's bundler can make a module of a file: an editor or a sandbox cannot. */
export function needsPlugin({ kind, path }: GraphFile, { library }: DemoContext): boolean {
  return kind === 'other' || Object.keys(library.loaders).some((ending) => path.endsWith(ending));
}
