import { toPackageName } from '@vitrine/docs-core';
import type { Module, PageContext } from '../context.js';
import type { ApiExport } from '../model.js';
import { listExports, type Export } from '../program/exports.js';
import { findManifest } from '../program/packages.js';

type Imports = ApiExport['imports'];

function toImport({ name, access, isType }: Export, specifier: string): Imports[number] {
  return { name, specifier, isDefault: access[0] === 'default', ...(isType && { isType }) };
}

/** Every way to import a page's export: by a path of its own, then from each module that has it. */
export function listImports(context: PageContext): Imports {
  const { page, program, config } = context;
  const getSpecifier = ({ specifier, file }: Module): string =>
    program.isSource(specifier)
      ? (config.importFrom ?? findManifest(file.fileName, program.read)?.manifest.name ?? specifier)
      : specifier;

  const imports = page.exports.flatMap((exported) => {
    const name = exported.name.replace(/\..*/, '');
    const symbol = page.modules[0]?.exports.get(name)?.symbol;
    return [
      ...findOwnPath(exported, context),
      ...page.modules.flatMap((module) => {
        const found = module.exports.get(name);
        return found && found.symbol === symbol
          ? toImport({ ...found, isType: found.isType || exported.isType }, getSpecifier(module))
          : [];
      }),
    ];
  });
  return [...new Map(imports.map((each) => [`${each.name} ${each.specifier}`, each])).values()];
}

/** `@acme/ui/Button`, named after the export or after the folder that declares it. */
function findOwnPath(
  { name, symbol, owner }: Export,
  { page, program, checker }: PageContext,
): Imports {
  const from = page.modules[0]?.specifier;
  if (!from || owner || program.isSource(from) || toPackageName(from) !== from) return [];
  const folder = symbol.declarations?.[0]?.getSourceFile().fileName.split('/').at(-2);
  for (const specifier of [name, folder]
    .filter((each) => /^[A-Z]|^use/.test(each ?? ''))
    .map((each) => `${from}/${each}`)) {
    const file = program.isAliased(specifier) ? undefined : program.findFile(specifier);
    const found = file && listExports(file, checker).get(name);
    if (found?.symbol === symbol) return [toImport(found, specifier)];
  }
  return [];
}
