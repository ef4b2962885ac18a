import ts from 'typescript';
import { walk } from '../../modules/graph/walk.js';
import { isTypeOnlyImport } from '../../modules/syntax/type-imports.js';
import { findUses, isTypeDeclaration } from '../../modules/syntax/value-uses.js';
import type { Graph, GraphFile, Script } from '../../modules/types.js';
import type { Surroundings } from './type-edits.js';

/** The author's files that are left once the types are gone, the entry first. */
export function findRuntimeFiles({ entry, all }: Graph): GraphFile[] {
  const runs = (file: GraphFile) =>
    walk(file, all, (link) => link.use !== 'type').some(
      (each) =>
        each.kind !== 'script' ||
        hasOwnCode(each) ||
        each.links.some((link) => link.package && link.use !== 'type'),
    );
  return walk(entry, all, (link, target) => link.use !== 'type' && !link.package && runs(target));
}

function hasOwnCode({ syntax, typescript }: Script): boolean {
  if (!typescript) return true;
  if (syntax.isDeclarationFile) return false;
  return syntax.statements.some((statement) => {
    if (ts.isImportDeclaration(statement) || ts.isEmptyStatement(statement)) return false;
    if (!ts.isExportDeclaration(statement)) return !isTypeDeclaration(statement);
    const isEmpty = /^export\s*\{\s*\};?$/.test(statement.getText());
    return !statement.moduleSpecifier && !isEmpty && !isTypeOnlyImport(statement);
  });
}

export function surroundingsOf(script: Script, runtimeFiles: GraphFile[]): Surroundings {
  return {
    isGone(specifier) {
      const link = script.links.find((each) => each.specifier === specifier);
      return !!link && !link.package && !runtimeFiles.some((file) => file.path === link.file);
    },
    readsWholeEnum: (name) =>
      runtimeFiles.some((file) => file.kind === 'script' && readsWhole(name, file)),
  };
}

function readsWhole(name: string, { syntax, text }: Script): boolean {
  // Under another name, or through a namespace, we no longer see how it is used.
  if (text.includes(`${name} as `) || text.includes(`.${name}[`)) return true;
  return (findUses(syntax).values.get(name) ?? []).some(
    ({ parent }) => !ts.isPropertyAccessExpression(parent) && !ts.isExportSpecifier(parent),
  );
}
