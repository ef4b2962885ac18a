import { join } from 'node:path';
import ts from 'typescript';
import { ProblemError } from '../../base/diagnostics/problem-error.js';
import { getDemoTarget } from '../../base/directive.js';
import { createDisk } from '../../base/files/disk.js';
import { isInside } from '../../base/files/site-path.js';
import { memoize } from '../../base/memoize.js';
import type { WrittenModule } from '../../base/model.js';
import { toFenceModule } from '../../demos/fence-module.js';
import { findEntries, type Entry } from '../../demos/find-entries.js';
import { parseCode } from '../../modules/syntax/top-level.js';
import { pathOfWritten } from '../../modules/written.js';
import type { LoadedFile } from '../../site/load-page.js';
import { followImports } from '../types/follow-imports.js';

/** The entry of every variant of the pages' demos and components, withheld ones too. */
export function listEntries(root: string, files: LoadedFile[]): Entry[] {
  const disk = createDisk(root);
  const entries = files.flatMap(({ file, parsed }) =>
    parsed.directives.flatMap((directive) => {
      const target = getDemoTarget(directive);
      if (!target) return [];
      try {
        return findEntries(target, directive.file ?? file, { root, disk });
      } catch (error) {
        // The compiler has reported it.
        if (error instanceof ProblemError) return [];
        throw error;
      }
    }),
  );
  return [...new Map(entries.map((each) => [`${each.file}#${each.exportName}`, each])).values()];
}

export const toFiles = (entries: Entry[]): string[] =>
  [...new Set(entries.map(({ file }) => file))].sort();

/** The modules whose code is in the pages, by the paths that they would have as files. */
export function listWritten(root: string, files: LoadedFile[]): Map<string, WrittenModule> {
  const modules = files.flatMap(({ file, parsed }) => [
    ...parsed.modules,
    ...parsed.directives.flatMap((each) => toFenceModule(each, file) ?? []),
  ]);
  return new Map(modules.map((module) => [pathOfWritten(root, module), module]));
}

/** Gives the code of a page's demos, and of their helpers in `content/`. */
export function createDemoReader(
  root: string,
  options: ts.CompilerOptions,
): (file: LoadedFile) => ts.SourceFile[] {
  const parseFile = memoize((path: string) => parseCode(path, ts.sys.readFile(path) ?? ''));
  // A library's own source names every prop.
  const content = join(root, 'content');
  return (file) => {
    const written = listWritten(root, [file]);
    const entries = [...toFiles(listEntries(root, [file])), ...written.keys()];
    return [...followImports(entries, options, written)]
      .filter((path) => entries.includes(path) || isInside(content, path))
      .map((path) => {
        const module = written.get(path);
        return module ? parseCode(path, module.code) : parseFile(path);
      });
  };
}
