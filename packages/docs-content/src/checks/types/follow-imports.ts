import { resolve } from 'node:path';
import ts from 'typescript';
import type { WrittenModule } from '../../base/model.js';

const caches = new WeakMap<ts.CompilerOptions, ts.ModuleResolutionCache>();
const SCRIPT = /\.[cm]?[jt]sx?$/;

/**
 * Some scripts, and the author's scripts that they import, directly or not. Packages are left out.
 * These have to be the files that the type checker reads, so its resolver finds them and not ours:
 * with both `rows.js` and `rows.ts`, `./rows.js` is the second to it, and the first to a bundler.
 */
export function followImports(
  entries: string[],
  options: ts.CompilerOptions,
  written?: ReadonlyMap<string, WrittenModule>,
): Set<string> {
  // Each check reads its own options, so a cache lasts no longer than that.
  const cache =
    caches.get(options) ?? ts.createModuleResolutionCache(process.cwd(), (name) => name, options);
  caches.set(options, cache);
  const files = new Set(entries);
  for (const file of files) {
    if (!SCRIPT.test(file)) continue;
    const { importedFiles } = ts.preProcessFile(
      written?.get(file)?.code ?? ts.sys.readFile(file) ?? '',
      true,
      true,
    );
    for (const { fileName } of importedFiles) {
      const found = ts.resolveModuleName(fileName, file, options, ts.sys, cache).resolvedModule;
      if (found && !found.isExternalLibraryImport) files.add(resolve(found.resolvedFileName));
    }
  }
  return files;
}
