import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dropJsExtensions } from '../workarounds/js-extensions.js';

interface LoaderContext {
  resourcePath: string;
  resourceQuery: string;
  getOptions(): { folder: string };
  addDependency(file: string): void;
}

/**
 * Gives the code of a story in place of the file that it comes from. From that file's place, its
 * imports lead to the packages and the aliases of the file's own package.
 */
export default function derivedLoader(this: LoaderContext): string {
  const file = join(this.getOptions().folder, `${this.resourceQuery.replace(/^.*=/, '')}.txt`);
  this.addDependency(file);
  return dropJsExtensions(readFileSync(file, 'utf8'), this.resourcePath);
}
