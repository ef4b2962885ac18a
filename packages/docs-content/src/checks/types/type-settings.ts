import { dirname } from 'node:path';
import ts from 'typescript';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { pathFrom } from '../../base/files/site-path.js';
import { getProjectDefaults } from './project-defaults.js';

export interface TypeSettings {
  options: ts.CompilerOptions;
  /** The site's own `.d.ts` files. */
  declarations: string[];
  problems: Diagnostic[];
}

const DEFAULTS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  jsx: ts.JsxEmit.ReactJSX,
  esModuleInterop: true,
};

/** What is true of every demo, since a bundler builds it, whatever else the tsconfig is for. */
const FIXED: ts.CompilerOptions = {
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowJs: true,
  allowImportingTsExtensions: true,
  resolveJsonModule: true,
  skipLibCheck: true,
  noEmit: true,
  noCheck: false,
  composite: false,
  declaration: false,
  isolatedDeclarations: false,
  outFile: undefined,
  rootDir: undefined,
};

/** An empty list of files, and options from a newer TypeScript than ours, do a check no harm. */
const HARMLESS = new Set([18002, 18003, 5023, 5025, 6046]);

export function readTypeSettings(root: string, path: string | undefined): TypeSettings {
  if (!path) {
    const options = { ...DEFAULTS, ...getProjectDefaults(root), strict: true, ...FIXED };
    return { options, declarations: [], problems: [] };
  }
  const errors: ts.Diagnostic[] = [];
  const parsed = ts.getParsedCommandLineOfConfigFile(path, undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: (error) => errors.push(error),
  });
  if (parsed) errors.push(...ts.getConfigFileParsingDiagnostics(parsed));
  return {
    options: { ...DEFAULTS, ...getProjectDefaults(dirname(path)), ...parsed?.options, ...FIXED },
    declarations: parsed?.fileNames.filter((file) => /\.d\.[cm]?ts$/.test(file)) ?? [],
    problems: errors
      .filter(({ code }) => !HARMLESS.has(code))
      .map((error) => ({
        ...toDiagnostic(root, error, path),
        hint: 'Correct it: demos are type-checked with these settings.',
      })),
  };
}

export function toDiagnostic(root: string, error: ts.Diagnostic, fallbackFile: string): Diagnostic {
  const { file, start = 0, code, messageText } = error;
  const [cause, ...details] = ts.flattenDiagnosticMessageText(messageText, '\n').split('\n');
  return {
    code: 'type',
    severity: 'error',
    file: pathFrom(root, file?.fileName ?? fallbackFile),
    line: file ? file.getLineAndCharacterOfPosition(start).line + 1 : 1,
    message: `${cause} (TS${code})`,
    // The last line of a chain is the most particular.
    hint: details.at(-1)?.trim() ?? 'Correct it: a reader who copies the demo gets the same error.',
  };
}
