import ts from 'typescript';
import { readQuietly } from '../base/files/read-input.js';
import { LIMITS } from '../base/limits.js';
import { memoize } from '../base/memoize.js';
import type { DemoContext } from './context.js';
import { createResolver } from './resolve/resolver.js';
import { findDefaultExport } from './syntax/default-export.js';
import { findDeepCode } from './syntax/nesting.js';
import { listImports, listNamedExports, parseCode } from './syntax/top-level.js';

/** Where an export is declared: the file, its name there, and its local name or its value. */
export interface Origin {
  syntax: ts.SourceFile;
  name: string;
  node: ts.Node;
}

/** The author's scripts, for a look across files. What is wrong in one is the import graph's to report. */
export interface Scripts {
  read(path: string): ts.SourceFile | undefined;
  open(specifier: string, importer: ts.SourceFile): ts.SourceFile | undefined;
  /** Follows `export … from` and `export *`, through the files that `passes` allows. */
  findOrigin(
    syntax: ts.SourceFile,
    name: string,
    passes?: (syntax: ts.SourceFile) => boolean,
  ): Origin | undefined;
}

/** Nothing for a script that is nested too deeply to walk. */
export function parseQuietly(path: string, text: string): ts.SourceFile | undefined {
  try {
    const syntax = parseCode(path, text);
    return findDeepCode(syntax) === undefined ? syntax : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

export function createScripts(context: DemoContext): Scripts {
  const resolve = createResolver(context, 'demo');
  const exportsOf = memoize((syntax: ts.SourceFile) => listNamedExports(syntax, true));
  const read = memoize((path) => {
    context.watch(path);
    return parseQuietly(path, readQuietly(path, LIMITS.codeBytes));
  });

  const open: Scripts['open'] = (specifier, importer) => {
    const found = resolve(specifier, importer.fileName);
    return found.kind === 'file' && /\.[cm]?[jt]sx?$/.test(found.file)
      ? read(found.file)
      : undefined;
  };

  const findOrigin: Scripts['findOrigin'] = (first, wanted, passes = () => true) => {
    const seen = new Set<string>();
    function find(syntax: ts.SourceFile | undefined, name: string): Origin | undefined {
      if (!syntax || seen.has(`${syntax.fileName}#${name}`)) return undefined;
      seen.add(`${syntax.fileName}#${name}`);
      const own = exportsOf(syntax).get(name) ?? (name === 'default' && findDefaultExport(syntax));
      if (own) {
        const node = 'specifier' in own ? own.node : own;
        const from = 'specifier' in own ? own : listImports(syntax).get(node.getText());
        const further = from && passes(syntax) && find(open(from.specifier, syntax), from.name);
        return further || { syntax, name, node };
      }
      for (const { exportClause, moduleSpecifier } of syntax.statements.filter(
        ts.isExportDeclaration,
      )) {
        if (exportClause || !moduleSpecifier) continue;
        const found = find(open((moduleSpecifier as ts.StringLiteral).text, syntax), name);
        if (found) return passes(syntax) ? found : { ...found, syntax, name };
      }
      return undefined;
    }
    return find(first, wanted);
  };

  return { read, open, findOrigin };
}
