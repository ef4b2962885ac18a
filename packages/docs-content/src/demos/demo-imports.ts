import { join } from 'node:path';
import ts from 'typescript';
import { isInside } from '../base/files/site-path.js';
import type { Graph } from '../modules/types.js';

/** A name that a demo takes from a package or, with no specifier, from a file outside `content/`. */
export interface DemoImport {
  name: string;
  specifier?: string;
}

/** What a demo's own files import. The library's files, which it may reach by a path, are not its own. */
export function listDemoImports({ entry, own }: Graph, root: string): DemoImport[] {
  const isContent = (file: string): boolean => isInside(join(root, 'content'), file);
  return own.flatMap((file) => {
    if (file.kind !== 'script' || (file !== entry && !isContent(file.path))) return [];
    return file.syntax.statements
      .filter(ts.isImportDeclaration)
      .flatMap(({ importClause, moduleSpecifier }) => {
        const link = file.links.find(({ start }) => start === moduleSpecifier.getStart() + 1);
        if (!link || !importClause || (link.file && isContent(link.file))) return [];
        const { name, namedBindings: bindings } = importClause;
        const names =
          bindings && ts.isNamedImports(bindings)
            ? bindings.elements.map((element) => element.propertyName ?? element.name)
            : [bindings?.name];
        const specifier = link.file ? undefined : link.specifier;
        return [name, ...names].flatMap((each) => (each ? { name: each.text, specifier } : []));
      });
  });
}
