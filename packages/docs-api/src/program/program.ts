import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import ts from 'typescript';
import type { ExtractOptions } from '../options.js';

export interface ApiProgram {
  checker: ts.TypeChecker;
  /** The file that a path or a package names, if it is in the program. */
  findFile(specifier: string): ts.SourceFile | undefined;
  isSource(specifier: string): boolean;
  /** Whether a specifier leads somewhere by a tsconfig's `paths`, which a reader's app lacks. */
  isAliased(specifier: string): boolean;
  /** Reads a file that the result then depends on. */
  read(file: string): string | undefined;
}

/** Whatever the library's own settings, these decide how its types read. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  strictNullChecks: true,
  exactOptionalPropertyTypes: false,
  allowJs: true,
  esModuleInterop: true,
  jsx: ts.JsxEmit.ReactJSX,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
};

/** One program over the files and packages, which notes everything that it asks of the disk. */
export function createProgram({ root, onInput }: ExtractOptions, specifiers: string[]): ApiProgram {
  function read(file: string): string | undefined {
    onInput?.(file);
    return ts.sys.readFile(file)?.replace(/\r\n?/g, '\n');
  }
  const noteMissing = (test: (path: string) => boolean) => (path: string) => {
    const found = test(path);
    if (!found && !existsSync(path)) onInput?.(path);
    return found;
  };
  const disk = {
    readFile: read,
    fileExists: noteMissing((path) => ts.sys.fileExists(path)),
    directoryExists: noteMissing((path) => ts.sys.directoryExists(path)),
  };

  const isSource = (specifier: string): boolean =>
    specifier.startsWith('.') || isAbsolute(specifier) || ts.sys.fileExists(join(root, specifier));
  const ofSite = { ...readAliases(root, disk), ...OPTIONS };
  // The library's source is named by its path, by an alias, or as a package of the workspace.
  const source = specifiers
    .map((specifier) =>
      isSource(specifier)
        ? resolve(root, specifier)
        : ts.resolveModuleName(specifier, join(root, 'index.ts'), ofSite, { ...ts.sys, ...disk })
            .resolvedModule?.resolvedFileName,
    )
    .find((file) => file && !file.includes('/node_modules/'));
  const ofLibrary = source ? readAliases(dirname(source), disk) : {};
  const options = { ...ofSite, ...ofLibrary, paths: { ...ofSite.paths, ...ofLibrary.paths } };
  const host = Object.assign(ts.createCompilerHost(options), disk, {
    getCurrentDirectory: () => root,
  });

  const resolveName = (name: string) =>
    ts.resolveModuleName(name, join(root, 'index.ts'), options, host).resolvedModule;

  function locate(specifier: string): string | undefined {
    const name = isSource(specifier) ? resolve(root, specifier) : specifier;
    if (isAbsolute(name) && disk.fileExists(name)) return name;
    const found = resolveName(name);
    // A package of plain JavaScript has nothing to tell.
    const isUntyped = found?.isExternalLibraryImport && /js/.test(found.extension);
    return isUntyped ? undefined : found?.resolvedFileName;
  }

  const rootNames = specifiers.flatMap((specifier) => locate(specifier) ?? []);
  const program = ts.createProgram({ rootNames, options, host });
  return {
    checker: program.getTypeChecker(),
    findFile(specifier) {
      const file = locate(specifier);
      return file === undefined ? undefined : program.getSourceFile(file);
    },
    isSource,
    isAliased: (specifier) => resolveName(specifier)?.isExternalLibraryImport === false,
    read,
  };
}

/** The path aliases of the nearest `tsconfig.json`, as absolute paths, so that those of two can be merged. */
function readAliases(
  folder: string,
  disk: Pick<ts.ParseConfigHost, 'readFile' | 'fileExists'>,
): ts.CompilerOptions {
  const file = ts.findConfigFile(folder, disk.fileExists);
  if (!file) return {};
  const { config } = ts.readConfigFile(file, disk.readFile) as { config?: unknown };
  const host = { ...disk, useCaseSensitiveFileNames: true, readDirectory: () => [] };
  const { options } = ts.parseJsonConfigFileContent(config ?? {}, host, dirname(file));
  const { paths, baseUrl, pathsBasePath, customConditions } = options;
  const base = baseUrl ?? String(pathsBasePath);
  const absolute = Object.entries(paths ?? {}).map(([name, targets]) => [
    name,
    targets.map((target) => resolve(base, target)),
  ]);
  return {
    paths: Object.fromEntries(absolute),
    ...(baseUrl && { baseUrl }),
    ...(customConditions && { customConditions }),
  };
}
