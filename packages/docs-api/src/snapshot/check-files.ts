import { relative } from 'node:path';
import ts from 'typescript';
import { listSignatures } from '../program/kinds.js';
import type { ApiProgram } from '../program/program.js';
import { findUnresolved, LOSS } from '../program/unresolved.js';
import type { Reader } from '../shape/reader.js';
import type { PublicName } from './public-names.js';

function locate(file: ts.SourceFile, position: number, { root }: ApiProgram): string {
  return `${relative(root, file.fileName)}:${file.getLineAndCharacterOfPosition(position).line + 1}`;
}

/** What would make names seem removed is an error. An import that only leaves types unknown is a warning. */
export function checkFiles(
  program: ApiProgram,
  findExternal: Reader['findExternal'],
): { errors: string[]; warnings: string[] } {
  const { checker, root } = program;
  const errors = program.files
    .filter((file) => !findExternal(file))
    .flatMap((file) => {
      const syntax = program
        .listSyntaxErrors(file)
        .slice(0, 1)
        .map(({ start, messageText }) => {
          const cause = ts.flattenDiagnosticMessageText(messageText, ' ');
          return `${locate(file, start, program)}: ${cause} Correct the syntax.`;
        });
      const lost = file.statements
        .filter(ts.isExportDeclaration)
        .flatMap(({ moduleSpecifier: name }) =>
          name && !checker.getSymbolAtLocation(name) && isPassedOn(name, program)
            ? `${locate(file, name.getStart(), program)}: ${name.getText()} is missing or has no types, so what it exports is unknown. Install it, or correct the path.`
            : [],
        );
      return [...syntax, ...lost];
    });
  const warnings = findUnresolved(program, new Set())
    .filter(({ file }) => !findExternal(program.getFile(file)))
    .map(
      ({ file, line, message, hint }) =>
        `${relative(root, file)}:${line}: ${message.replace(LOSS, 'Its types are compared by name only.')} ${hint}`,
    );
  return { errors, warnings };
}

/** `export * from './empty'` is found, and has no symbol. */
function isPassedOn(name: ts.Expression, { resolveImport }: ApiProgram): boolean {
  const target = resolveImport((name as ts.StringLiteral).text, name.getSourceFile().fileName);
  return !target || (/js/.test(target.extension) && target.isExternalLibraryImport === true);
}

/** An export whose whole type is unknown could change in any way, and nothing would show. */
export function assertKnown(
  { name, kind, exported: { symbol } }: PublicName,
  program: ApiProgram,
): void {
  const { checker } = program;
  const signatures = kind === 'component' ? listSignatures(symbol, checker) : [];
  const isLost = (each: ts.Symbol) => {
    const type = checker.getTypeOfSymbol(each);
    return type.flags & ts.TypeFlags.Any && type !== checker.getAnyType();
  };
  if (
    kind === 'type' ||
    ![symbol, ...signatures.flatMap(({ parameters }) => parameters[0] ?? [])].some(isLost)
  )
    return;
  const node = symbol.valueDeclaration;
  const place = node ? `${locate(node.getSourceFile(), node.getStart(), program)}: ` : '';
  throw new Error(
    `${place}The type of "${name}" names something that is missing. Install the library's dependencies and their types, such as @types/react, and correct its type errors.`,
  );
}
