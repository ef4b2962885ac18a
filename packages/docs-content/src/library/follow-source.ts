import type { Resolver } from '../modules/resolve/resolver.js';
import { isScript, readScript } from './read-script.js';

/** The stylesheets and the workspace's files that some imports lead to. A mistake is the bundler's to report. */
export function findImportedFiles(
  specifiers: string[],
  importer: string,
  resolve: Resolver,
): string[] {
  return specifiers.flatMap((specifier) => {
    const found = resolve(specifier.replace(/\?.*/, ''), importer);
    const isOurs = found.from && specifier.startsWith('@vitrine/');
    return found.kind === 'file' && !isOurs ? found.file : [];
  });
}

/** Some files and all that their scripts import, in the order in which a browser would run them. */
export function followSource(entries: string[], resolve: Resolver): string[] {
  const seen = new Set<string>();
  // A stack, since a chain of imports can be longer than calls can be deep.
  const pending = entries.toReversed();
  for (let file = pending.pop(); file !== undefined; file = pending.pop()) {
    if (seen.has(file)) continue;
    seen.add(file);
    if (!isScript(file)) continue;
    pending.push(...findImportedFiles(readScript(file).imports, file, resolve).reverse());
  }
  return [...seen];
}
