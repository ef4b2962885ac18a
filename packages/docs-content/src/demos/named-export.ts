import { parse } from 'node:path';
import { findNearest } from '@vitrine/docs-core';
import ts from 'typescript';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { keepUsed } from '../modules/syntax/keep-used.js';
import {
  findDefinition,
  isJsx,
  listDeclared,
  listNamedExports,
  parseCode,
  skipWrappers,
} from '../modules/syntax/top-level.js';

const NOT_A_COMPONENT = /^(new |(React\.)?createContext\b)/;

function mayBeComponent(syntax: ts.SourceFile, local: string): boolean {
  const definition = findDefinition(syntax, local);
  const node = definition && skipWrappers(definition);
  const isData =
    node &&
    (ts.isLiteralExpression(node) ||
      ts.isObjectLiteralExpression(node) ||
      ts.isArrayLiteralExpression(node) ||
      isJsx(node) ||
      NOT_A_COMPONENT.test(node.getText()));
  return !isData;
}

/** The exports that are named as components are, and are not plainly something else. */
export function listComponents(syntax: ts.SourceFile): string[] {
  return [...listNamedExports(syntax)]
    .filter(([name]) => /^\p{Lu}/u.test(name) && !/^[\p{Lu}\d]+_[\p{Lu}\d_]+$/u.test(name))
    .filter(([, each]) => 'specifier' in each || mayBeComponent(syntax, each.text))
    .map(([name]) => name);
}

export function unknownExport(
  label: string,
  name: string,
  names: string[],
  kind: string,
): ProblemError {
  const nearest = findNearest(name, names);
  const others =
    names.length > 0
      ? `Name one of these after the "#": ${names.join(', ')}.`
      : `Export a ${kind} from it.`;
  return new ProblemError({
    code: 'demo-file',
    message: `${label} exports no ${kind} named "${name}".`,
    hint: nearest ? `Did you mean "#${nearest}"?` : others,
  });
}

/** What a file with no default export shows: its only component, or the one that has the file's name. */
export function chooseComponent(syntax: ts.SourceFile, label: string): string | undefined {
  const names = listComponents(syntax);
  if (names.length <= 1) return names[0];
  const namesake = names.find((name) => name === parse(syntax.fileName).name);
  if (namesake) return namesake;
  throw new ProblemError({
    code: 'demo-file',
    message: `${label} exports ${names.length} components, and none by default.`,
    hint: `Name one after the file, as in "${parse(label).base}#${names[0]}". They are: ${names.join(', ')}.`,
  });
}

/** A script with one of its components as the default export, and only what that uses. */
export function cutToComponent(syntax: ts.SourceFile, local: string): string | undefined {
  if (!mayBeComponent(syntax, local)) return undefined;
  const definition = findDefinition(syntax, local);
  const last = `export default ${local};`;
  const whole = parseCode(syntax.fileName, `${syntax.text}\n\n${last}`);
  const code = keepUsed(whole, { isWanted: (each) => each === whole.statements.at(-1) });

  const declarations = parseCode(syntax.fileName, code).statements.filter((each) =>
    listDeclared(each).includes(local),
  );
  const [only] = declarations;
  const isStatement =
    definition && (ts.isFunctionDeclaration(definition) || ts.isClassDeclaration(definition));
  if (!only || !isStatement || declarations.length > 1) return code;
  const start = only.getStart();
  return `${code.slice(0, start)}export default ${code.slice(start, code.lastIndexOf(last)).trimEnd()}\n`;
}
