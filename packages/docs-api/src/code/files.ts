import { dirname } from 'node:path';
import enhanced from 'enhanced-resolve';
import ts from 'typescript';
import type { ApiProgram } from '../program/program.js';

/** Gives the code that an import runs. It is parsed, and never run. */
export type LoadModule = (specifier: string, from: string) => ts.SourceFile | undefined;

export function createLoader(program: ApiProgram): LoadModule {
  const resolveScript = enhanced.create.sync({
    conditionNames: ['import', 'module', 'default'],
    mainFields: ['module', 'main'],
    extensions: ['.js', '.mjs', '.jsx', '.cjs'],
  });
  const parsed = new Map<string, ts.SourceFile | undefined>();
  const loaded = new Map<string, ts.SourceFile | undefined>();

  function locate(specifier: string, from: string): string | undefined {
    // Source code has path aliases, and imports `./a.ts` as `./a.js`.
    const source =
      program.getFile(from) && program.resolveImport(specifier, from)?.resolvedFileName;
    if (source && !/\.d\.[cm]?ts$/.test(source)) return source;
    try {
      return resolveScript(dirname(from), specifier) || undefined;
    } catch {
      // Types with no code beside them have no defaults to give.
      return undefined;
    }
  }

  function parse(file: string): ts.SourceFile | undefined {
    const text = /\.[cm]?[jt]sx?$/.test(file) ? program.read(file) : undefined;
    const settings = {
      languageVersion: ts.ScriptTarget.ESNext,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    };
    return text === undefined ? undefined : ts.createSourceFile(file, text, settings, true);
  }

  return (specifier, from) => {
    const key = `${dirname(from)}\0${specifier}`;
    if (loaded.has(key)) return loaded.get(key);
    const file = /^react(-dom)?(\/|$)/.test(specifier) ? undefined : locate(specifier, from);
    if (file && !parsed.has(file)) parsed.set(file, program.getFile(file) ?? parse(file));
    loaded.set(key, file ? parsed.get(file) : undefined);
    return loaded.get(key);
  };
}
