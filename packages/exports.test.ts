import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

const read = (...path: string[]) => readFileSync(join(import.meta.dirname, ...path), 'utf8');

function namesOf(statement: ts.Statement): string[] {
  if (ts.isExportAssignment(statement)) return ['default'];
  if (ts.isExportDeclaration(statement)) {
    const { exportClause, isTypeOnly } = statement;
    if (!exportClause || !ts.isNamedExports(exportClause)) {
      throw new Error(`List each name, in place of: ${statement.getText()}`);
    }
    return exportClause.elements.map(
      (each) => `${isTypeOnly || each.isTypeOnly ? 'type ' : ''}${each.name.text}`,
    );
  }
  const flags = ts.getCombinedModifierFlags(statement);
  if (!(flags & ts.ModifierFlags.Export)) return [];
  if (flags & ts.ModifierFlags.Default) return ['default'];
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.map(({ name }) => name.getText());
  }
  const isType = ts.isInterfaceDeclaration(statement) || ts.isTypeAliasDeclaration(statement);
  return [`${isType ? 'type ' : ''}${statement.name.text}`];
}

/** The names that the source of `./dist/….js` exports. */
function listExports(folder: string, output: string): string[] {
  const path = output.replace('dist', 'src').replace(/js$/, 'ts');
  const source = ts.createSourceFile(path, read(folder, path), ts.ScriptTarget.Latest, true);
  return source.statements.flatMap(namesOf).sort();
}

it('exports the names in exports.txt, and no others', async () => {
  const folders = readdirSync(import.meta.dirname).filter((name) => name.startsWith('docs-'));
  const entries = folders.sort().flatMap((folder) => {
    const { name, exports } = JSON.parse(read(folder, 'package.json'));
    return Object.entries(exports).map(([entry, target]) => {
      const names = typeof target === 'string' ? [] : listExports(folder, target.default);
      return `${[name + entry.slice(1), ...names].join('\n  ')}\n`;
    });
  });
  await expect(entries.join('\n')).toMatchFileSnapshot('exports.txt');
});
