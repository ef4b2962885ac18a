import ts from 'typescript';
import { findTsconfig } from '../../files/find-tsconfig.js';
import { isFile, pathFrom } from '../../files/site-path.js';
import type { Finding } from '../finding.js';

export interface TypeSettings {
  options: ts.CompilerOptions;
  /** The site's own `.d.ts` files. */
  declarations: string[];
  problems: Finding[];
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

export function readTypeSettings(root: string): TypeSettings {
  const path = findTsconfig(root, isFile);
  if (!path) {
    return { options: { ...DEFAULTS, strict: true, ...FIXED }, declarations: [], problems: [] };
  }
  const errors: ts.Diagnostic[] = [];
  const parsed = ts.getParsedCommandLineOfConfigFile(path, undefined, {
    ...ts.sys,
    onUnRecoverableConfigFileDiagnostic: (error) => errors.push(error),
  });
  if (parsed) errors.push(...ts.getConfigFileParsingDiagnostics(parsed));
  return {
    options: { ...DEFAULTS, ...parsed?.options, ...FIXED },
    declarations: parsed?.fileNames.filter((file) => /\.d\.[cm]?ts$/.test(file)) ?? [],
    problems: errors
      .filter(({ code }) => !HARMLESS.has(code))
      .map((error) => ({
        ...toFinding(root, error, path),
        hint: 'Correct it: demos are type-checked with these settings.',
      })),
  };
}

export function toFinding(root: string, error: ts.Diagnostic, fallbackFile: string): Finding {
  const { file, start = 0, code, messageText } = error;
  const [cause, ...details] = ts.flattenDiagnosticMessageText(messageText, '\n').split('\n');
  return {
    kind: 'type',
    severity: 'error',
    file: pathFrom(root, file?.fileName ?? fallbackFile),
    line: file ? file.getLineAndCharacterOfPosition(start).line + 1 : 1,
    message: `${cause} (TS${code})`,
    // The last line of a chain is the most particular.
    hint: details.at(-1)?.trim() ?? 'Correct it: a reader who copies the demo gets the same error.',
  };
}
