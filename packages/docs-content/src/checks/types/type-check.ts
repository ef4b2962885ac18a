import { extname, join, resolve } from 'node:path';
import ts from 'typescript';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { isInside } from '../../base/files/site-path.js';
import type { WrittenModule } from '../../base/model.js';
import { isRelative } from '../../modules/resolve/resolver.js';
import { AMBIENT_TYPES } from './ambient-types.js';
import { followImports } from './follow-imports.js';
import { needsAnnotation } from './needs-annotation.js';
import { lacksStandIn, resolveWithStandIns, type ResolveModules } from './storybook-types.js';
import { toDiagnostic, type TypeSettings } from './type-settings.js';

export interface CheckedModule extends WrittenModule {
  /** For a code block: the path of the other block that a relative import names. */
  findBlock?(specifier: string): string | undefined;
  /** What to report in place of an error. `found` has its line in the page. */
  explain?(found: Diagnostic, kind: { code: number; isSyntax: boolean }): Diagnostic[];
}

export interface TypeCheck {
  root: string;
  entries: string[];
  /** Code that is written in pages, by the path that it is checked under. */
  written: ReadonlyMap<string, CheckedModule>;
  /** The client config. Its providers may add to a library's types, as a theme does. */
  client: string[];
  settings: TypeSettings;
  /** Names its cache, which another check would evict. */
  name: string;
  /** The files that earlier programs with the same settings have parsed. */
  parsed?: Map<string, ts.SourceFile | undefined>;
}

/** A line that turns the check on for JavaScript, as an MDX page's code is. */
const CHECK_THIS = '// @ts-check\n';

/** Checks all entries in one program. A later run checks only the files that a change can affect. */
export function checkTypes({
  root,
  entries,
  written,
  client,
  settings,
  name,
  parsed = new Map(),
}: TypeCheck): Diagnostic[] {
  if (entries.length + written.size + client.length === 0) return [];
  const folder = join(root, '.vitrine', 'cache', 'check');
  const ambientFile = join(folder, 'ambient.d.ts');
  const options: ts.CompilerOptions = {
    ...settings.options,
    incremental: true,
    tsBuildInfoFile: join(folder, `${name}.tsbuildinfo`),
  };
  const host = ts.createIncrementalCompilerHost(options, {
    ...ts.sys,
    getCurrentDirectory: () => root,
    readFile(file) {
      const module = written.get(resolve(file));
      if (module) return CHECK_THIS + module.code;
      return resolve(file) === ambientFile ? AMBIENT_TYPES : ts.sys.readFile(file);
    },
  });
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const parse = host.getSourceFile;
  host.getSourceFile = (file, ...rest) => {
    if (!parsed.has(file)) parsed.set(file, parse(file, ...rest));
    return parsed.get(file);
  };
  host.resolveModuleNameLiterals = resolveBlocksFirst(
    root,
    written,
    resolveWithStandIns(root, host, options),
  );
  // An unchecked demo could only do harm there: what it imports may add to the types of the others.
  const fences = [...written].filter(([, { shownAs }]) => shownAs).map(([path]) => path);
  const checked = [...entries, ...fences].filter(
    (file) => options.checkJs || !/\.[cm]?jsx?$/.test(file),
  );
  const rootNames = [
    ...checked,
    ...[...written.keys()].filter((path) => !fences.includes(path)),
    ...client,
    ...settings.declarations,
    ambientFile,
  ];
  const program = ts.createIncrementalProgram({ rootNames, options, host });

  const syntaxErrors = new Set<ts.Diagnostic>(program.getSyntacticDiagnostics());
  const errors = [...syntaxErrors, ...program.getSemanticDiagnostics()];
  // This writes only the cache. A failure to write it comes back as a diagnostic, of no concern.
  program.emit();

  // A library's source, outside the site, answers to a tsconfig of its own.
  const own = followImports([...entries, ...written.keys(), ...client], options, written);
  return errors
    .filter(({ file, category }) => {
      const path = file && resolve(file.fileName);
      return category === ts.DiagnosticCategory.Error && path && own.has(path)
        ? isInside(root, path) || entries.includes(path) || written.has(path)
        : false;
    })
    .flatMap((error) => {
      const found = toDiagnostic(root, error, root);
      const module = written.get(resolve(error.file?.fileName ?? ''));
      if (lacksStandIn(error, program.getProgram())) return [];
      if (!module) return found;
      if (module.name.endsWith('jsx') && needsAnnotation(error, program.getProgram())) return [];
      const hint =
        typeof error.messageText === 'string' ? 'Correct the code on that line.' : found.hint;
      const inPage = { ...found, file: module.file, line: (found.line ?? 2) - 1, hint };
      const kind = { code: error.code, isSyntax: syntaxErrors.has(error) };
      return module.explain?.(inPage, kind) ?? inPage;
    });
}

/**
 * Lets a code block import another of its page by that one's title. It can also import the site's
 * packages, which a file that is included from outside the site may not have.
 */
function resolveBlocksFirst(
  root: string,
  written: TypeCheck['written'],
  resolveOthers: ResolveModules,
): ResolveModules {
  return (literals, importer, ...rest) => {
    const findBlock = written.get(resolve(importer))?.findBlock;
    const found = resolveOthers(literals, importer, ...rest);
    if (!findBlock) return found;
    const fromSite = resolveOthers(literals, join(root, 'index.ts'), ...rest);
    return found.map((other, index) => {
      const specifier = literals[index]?.text ?? '';
      if (!isRelative(specifier)) return other.resolvedModule ? other : (fromSite[index] ?? other);
      const path = findBlock(specifier);
      return path
        ? { resolvedModule: { resolvedFileName: path, extension: extname(path) } }
        : other;
    });
  };
}
