import ts from 'typescript';
import type { Source } from '../source/model.js';
import {
  findAll,
  listDeclared,
  listFreeNames,
  nameOf,
  readBindings,
  writeImports,
  type Binding,
} from '../static/syntax.js';
import type { Carrier } from './carrier.js';

/** A name that a script puts in an object for pages to use, and the import that gives it. */
export interface Scoped {
  file: string;
  binding: Binding;
}

const listImports = (script: ts.SourceFile) =>
  script.statements.filter(ts.isImportDeclaration).flatMap(readBindings);

/** A module of just one expression, with the statements and imports that it depends on. */
function extract(script: ts.SourceFile, node: ts.Node): string {
  const names = new Set(listFreeNames(node));
  const kept = new Set<ts.Statement>();
  for (const name of names) {
    const statement = script.statements.find(
      (each) => !ts.isImportDeclaration(each) && listDeclared(each).includes(name),
    );
    if (!statement) continue;
    kept.add(statement);
    for (const inner of listFreeNames(statement)) names.add(inner);
  }
  const parts = [
    writeImports(listImports(script).filter(({ local }) => names.has(local))),
    ...script.statements
      .filter((each) => kept.has(each))
      .map((each) => each.getText().replace(/^export (default )?/, '')),
    `export default ${node.getText()};\n`,
  ];
  return parts.filter(Boolean).join('\n\n');
}

/** Finds a name among the objects of some scripts, as in `export default { ...Defaults, Chart }`. */
export function findScoped(
  source: Source,
  carrier: Carrier,
  files: string[],
  name: string,
): Scoped | undefined {
  for (const file of files) {
    const script = source.reader.parse(file);
    const properties = findAll(script, ts.isObjectLiteralExpression).flatMap((object) => [
      ...object.properties,
    ]);
    const property = properties.findLast((each) => nameOf(each) === name);
    const value =
      property && (ts.isPropertyAssignment(property) ? property.initializer : property.name);
    if (value && !ts.isMethodDeclaration(property)) {
      const imported = listImports(script).find(({ local }) => local === value.getText());
      if (imported) return { file, binding: { ...imported, local: name } };
      const specifier = file.replace(/\.\w+$/, `.${name}.tsx`);
      carrier.define(specifier, extract(script, value));
      return { file, binding: { local: name, imported: 'default', specifier, isType: false } };
    }

    const spread = new Set(
      properties.filter(ts.isSpreadAssignment).map(({ expression }) => expression.getText()),
    );
    const holders = listImports(script).filter(
      ({ local, imported, specifier }) =>
        imported === '*' && spread.has(local) && specifier !== 'react',
    );
    const holder = holders.find(({ specifier }) => {
      const found = source.resolver.resolve(specifier, file);
      if (found.kind !== 'file') return holders.length === 1 && /^[A-Z]|^use[A-Z]/.test(name);
      const text = source.read(found.file) ?? '';
      return text.split(/[^\w$]+/).includes(name) || text.includes('export *');
    });
    if (holder) return { file, binding: { ...holder, local: name, imported: name } };
  }
  return undefined;
}
