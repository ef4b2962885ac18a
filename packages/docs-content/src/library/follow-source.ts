import { isScript, readScript } from './read-script.js';
import type { ResolveImport } from './resolve-import.js';

/** Some files and all that their scripts import, in the order in which a browser would run them. */
export function followSource(entries: string[], resolveImport: ResolveImport): string[] {
  const seen = new Set<string>();
  // A stack, since a chain of imports can be longer than calls can be deep.
  const pending = entries.toReversed();
  for (let file = pending.pop(); file !== undefined; file = pending.pop()) {
    if (seen.has(file)) continue;
    seen.add(file);
    if (!isScript(file)) continue;
    for (const specifier of readScript(file).imports.toReversed()) {
      const found = resolveImport(specifier, file);
      if (found) pending.push(found);
    }
  }
  return [...seen];
}
