import { dirname, join } from 'node:path';
import ts from 'typescript';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { ancestors, isInside, pathFrom } from '../../base/files/site-path.js';
import { listExports } from '../../modules/syntax/list-exports.js';
import { listDeclared, parseCode } from '../../modules/syntax/top-level.js';

const FILE = '_snippets.ts';

export interface SharedNames {
  /** Imports of the shared names that a block of a page uses, and does not declare itself. */
  importsFor(block: ts.SourceFile, page: string): string;
  /** The files that have been read so far, and what is wrong in them. */
  files: string[];
  problems: Diagnostic[];
}

/** What the `_snippets.ts` files of a page's folder, and of those above it, give its code blocks. */
export function openSharedNames(root: string): SharedNames {
  const byFolder = new Map<string, string[]>();
  const files: string[] = [];
  const problems: Diagnostic[] = [];

  function readFolder(folder: string): string[] {
    const path = join(folder, FILE);
    const text = ts.sys.readFile(path);
    if (text === undefined) return [];
    files.push(path);
    const syntax = parseCode(path, text);
    const { names, stars } = listExports(syntax, true);
    for (const star of stars) {
      problems.push({
        code: 'code-block',
        severity: 'warning',
        file: pathFrom(root, path),
        line: syntax.getLineAndCharacterOfPosition(star.getStart()).line + 1,
        message: '`export *` gives the code blocks no names.',
        hint: "List each name: export { Button, Menu } from '…'.",
      });
    }
    return names;
  }

  return {
    files,
    problems,
    importsFor(block, page) {
      const wanted = new Set(block.text.match(/[\p{ID_Continue}$]+/gu));
      for (const name of block.statements.flatMap(listDeclared)) wanted.delete(name);
      const from = dirname(block.fileName);
      return ancestors(dirname(join(root, page)))
        .filter((folder) => isInside(root, folder))
        .map((folder) => {
          if (!byFolder.has(folder)) byFolder.set(folder, readFolder(folder));
          const names = byFolder.get(folder)?.filter((name) => wanted.delete(name)) ?? [];
          const specifier = JSON.stringify(`./${pathFrom(from, join(folder, FILE))}`);
          return names.length > 0 ? `import { ${names.join(', ')} } from ${specifier};` : '';
        })
        .join('');
    },
  };
}
