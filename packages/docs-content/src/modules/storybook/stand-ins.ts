import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { normalizeText } from '../../base/files/read-text.js';
import type { StorybookName } from '../../base/model.js';
import { hasModifier } from '../syntax/default-export.js';
import { keepUsed } from '../syntax/keep-used.js';
import {
  listDeclared,
  listFreeNames,
  listImports,
  listNamedExports,
  parseCode,
  type Imported,
} from '../syntax/top-level.js';
import { bindingsOf, isType as isTypeBinding } from '../syntax/type-imports.js';
import { isAddon, isStorybook } from './specifiers.js';

export const STAND_INS_FILE: string = join(import.meta.dirname, '../../../stand-ins/storybook.tsx');

let parsed: ts.SourceFile | undefined;
const readStandIns = () =>
  (parsed ??= parseCode(STAND_INS_FILE, normalizeText(readFileSync(STAND_INS_FILE, 'utf8'))));

const namesOf = (statement: ts.Statement) =>
  hasModifier(statement, ts.SyntaxKind.DefaultKeyword) ? ['default'] : listDeclared(statement);

/** Whether a name of Storybook's has a stand-in that does its job. Any other gets one that does nothing. */
export function hasStandIn({ name, isType }: StorybookName): boolean {
  return name === 'default' || listNamedExports(readStandIns(), isType).has(name);
}

export type StorybookImport = Imported & StorybookName;

/** What a script takes from Storybook. Of `import * as test`, that is the names after `test.`. */
export function listStorybookImports(syntax: ts.SourceFile): StorybookImport[] {
  if (!/storybook|chromatic/i.test(syntax.text)) return [];
  const passedOn = [...listNamedExports(syntax).values()].filter((each) => 'specifier' in each);
  return [...listImports(syntax), ...passedOn.map((each) => ['', each] as const)]
    .filter(([, { specifier }]) => isStorybook(specifier) || isAddon(specifier))
    .flatMap(([local, each]) => {
      if (each.name !== '*') return { ...each, isType: isTypeBinding(each.node) };
      return listFreeNames(syntax).flatMap(({ text, parent }) =>
        text === local && ts.isPropertyAccessExpression(parent)
          ? { ...each, name: parent.name.text, isType: false }
          : [],
      );
    });
}

/** A module that exports these names, and no more. */
export function writeStandIns(imports: StorybookName[]): string {
  const names = [...new Set(imports.map(({ name }) => name))].sort();
  const { text, statements } = readStandIns();
  const passedOn = statements.find(ts.isExportDeclaration);
  const missing = imports.filter((each) => !hasStandIn(each) && /^[\w$]+$/.test(each.name));
  const hooks = (passedOn ? bindingsOf(passedOn) : []).filter(({ name }) =>
    names.includes(name?.text ?? ''),
  );
  const lines = new Set([
    ...hooks.map((each) => `export { ${each.getText()} } from 'react';`),
    ...missing.map(({ name, isType }) =>
      isType
        ? `export type ${name}<_First = any, _Second = any> = any;`
        : `const _${name} = unsupported;\nexport { _${name} as ${name} };`,
    ),
  ]);
  const head = text.slice(0, passedOn?.getStart());
  const code = keepUsed(parseCode(STAND_INS_FILE, `${head}${[...lines].sort().join('\n')}\n`), {
    isWanted: (each) =>
      each.getStart() >= head.length ||
      (!ts.isImportDeclaration(each) && namesOf(each).some((name) => names.includes(name))),
  });
  return `// Stands in for what the story takes from Storybook.\n${code}`;
}
