import { join } from 'node:path';
import ts from 'typescript';
import { isAddon, isStorybook } from '../../modules/storybook/specifiers.js';
import { STAND_INS_FILE } from '../../modules/storybook/stand-ins.js';

export type ResolveModules = NonNullable<ts.CompilerHost['resolveModuleNameLiterals']>;

const NO_SUCH_EXPORT = [2305, 2614, 2694, 2724];

/** Where Storybook is not installed, its modules get the types of the stand-ins. */
export function resolveWithStandIns(
  root: string,
  host: ts.CompilerHost,
  options: ts.CompilerOptions,
): ResolveModules {
  const cache = ts.createModuleResolutionCache(root, host.getCanonicalFileName, options);
  const standIns = { resolvedFileName: STAND_INS_FILE, extension: ts.Extension.Tsx };
  return (literals, importer, redirect, _options, file) =>
    literals.map((literal) => {
      const { text } = literal;
      // The stand-ins have to use the site's types of React.
      const from = join(importer) === STAND_INS_FILE ? join(root, 'index.ts') : importer;
      const mode = ts.getModeForUsageLocation(file, literal, options);
      const found = ts.resolveModuleName(text, from, options, host, cache, redirect, mode);
      const isMissing = !found.resolvedModule && (isStorybook(text) || isAddon(text));
      return isMissing ? { resolvedModule: standIns } : found;
    });
}

/** Whether an error is only that the stand-ins lack a name, such as `expect`, which then has any type. */
export function lacksStandIn(
  { code, file, start = 0 }: ts.Diagnostic,
  program: ts.Program,
): boolean {
  if (!NO_SUCH_EXPORT.includes(code)) return false;
  const statement = file?.statements.find(({ end }) => start < end);
  if (!statement || !ts.isImportDeclaration(statement)) return false;
  const module = program.getTypeChecker().getSymbolAtLocation(statement.moduleSpecifier);
  return join(module?.valueDeclaration?.getSourceFile().fileName ?? '') === STAND_INS_FILE;
}
