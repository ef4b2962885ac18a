import { basename, isAbsolute, resolve } from 'node:path';
import { createPathsMatcher, parseTsconfig } from 'get-tsconfig';
import { resolveImports } from 'resolve-pkg-maps';
import { describeThrown } from '../../base/diagnostics/describe-thrown.js';
import { ProblemError } from '../../base/diagnostics/problem-error.js';
import { findTsconfig } from '../../base/files/find-tsconfig.js';
import type { DemoContext } from '../context.js';
import { readManifest } from '../packages/installed.js';

/** Gives the absolute paths, or the packages, that a specifier may stand for by the aliases of a folder. */
export function readAliases({ root, disk, watch }: DemoContext): (specifier: string) => string[] {
  const path = findTsconfig(root, disk.isFile);
  let matchPaths: ((specifier: string) => string[]) | null = null;
  if (path) {
    watch(path);
    try {
      matchPaths = createPathsMatcher({ path, config: parseTsconfig(path) });
    } catch (error) {
      throw new ProblemError({
        code: 'import',
        message: `${basename(path)} cannot be read. ${describeThrown(error)}`,
        hint: 'Correct it: demos are resolved with its path aliases.',
      });
    }
  }

  const imports = readManifest(root)?.imports ?? {};
  function matchImports(specifier: string): string[] {
    try {
      return resolveImports(imports, specifier, ['browser', 'import']);
    } catch {
      return [];
    }
  }

  return (specifier) =>
    [...(matchPaths?.(specifier) ?? []), ...matchImports(specifier)].map((target) =>
      target.startsWith('.') || isAbsolute(target) ? resolve(root, target) : target,
    );
}
