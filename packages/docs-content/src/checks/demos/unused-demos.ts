import { join, posix } from 'node:path';
import ts from 'typescript';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { listFiles } from '../../base/files/list-files.js';
import { pathFrom } from '../../base/files/site-path.js';
import type { WrittenModule } from '../../base/model.js';
import { findDefaultExport } from '../../modules/syntax/default-export.js';
import { followImports } from '../types/follow-imports.js';

const MAY_BE_DEMO = /(?<!\.(test|spec|stories))\.(tsx|jsx|js)$/;

function hasDefaultExport(file: string): boolean {
  const syntax = ts.createSourceFile(
    file,
    ts.sys.readFile(file) ?? '',
    ts.ScriptTarget.Latest,
    true,
  );
  return Boolean(findDefaultExport(syntax));
}

/** The components in `content/` that nothing in use imports. Their helpers are not listed again. */
export function findUnusedDemos(
  root: string,
  used: string[],
  options: ts.CompilerOptions,
  written: ReadonlyMap<string, WrittenModule>,
): Diagnostic[] {
  const folder = join(root, 'content');
  const files = new Set(listFiles(folder).files.map((file) => join(folder, file)));
  const reached = followImports(used, options, written);
  const isTwin = (file: string) =>
    /\.jsx?$/.test(file) && files.has(file.replace(/\.\w+$/, '.tsx'));
  const unused = [...files].filter(
    (file) =>
      MAY_BE_DEMO.test(file) && !reached.has(file) && !isTwin(file) && hasDefaultExport(file),
  );

  const imports = new Map(unused.map((file) => [file, followImports([file], options)]));
  const imported = (file: string, by: string) => imports.get(by)?.has(file);
  return unused
    .filter((file) => !unused.some((other) => imported(file, other) && !imported(other, file)))
    .map((path) => {
      const file = pathFrom(root, path);
      return {
        code: 'unused-demo',
        severity: 'warning',
        file,
        line: 1,
        message: 'No page uses this demo.',
        hint: `Show it with {{"demo": "${posix.basename(file)}"}} in a page beside it, or delete it.`,
      };
    });
}
