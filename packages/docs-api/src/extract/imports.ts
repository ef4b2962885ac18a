import { toPackageName } from '@vitrine/docs-core';
import type { ApiExport } from '../model.js';
import type { PageContext } from '../program/context.js';
import { listExports, type Export } from '../program/exports.js';
import { findPackageName } from '../program/packages.js';
import type { Module } from '../program/plan-pages.js';

type Imports = ApiExport['imports'];

/** Every way to import a page's export: by a path of its own, then from each module that has it. */
export function listImports(context: PageContext): Imports {
  const { page, program, config } = context;
  const getSpecifier = ({ specifier, file }: Module): string =>
    program.isSource(specifier)
      ? (config.importFrom ?? findPackageName(file.fileName, program) ?? specifier)
      : specifier;

  const imports = page.exports.flatMap((exported) => {
    const name = exported.name.replace(/\..*/, '');
    const symbol = page.modules[0].exports.get(name)?.symbol;
    return [
      ...findOwnPath(exported, context),
      ...page.modules.flatMap((module) => {
        const found = module.exports.get(name);
        return found && found.symbol === symbol
          ? { name, specifier: getSpecifier(module), isDefault: found.isDefault }
          : [];
      }),
    ];
  });
  return [...new Map(imports.map((each) => [`${each.name} ${each.specifier}`, each])).values()];
}

/** `@acme/ui/Button`, named after the export or after the folder that declares it. */
function findOwnPath({ name, symbol }: Export, { page, program, checker }: PageContext): Imports {
  const [{ specifier: from }] = page.modules;
  if (program.isSource(from) || toPackageName(from) !== from) return [];
  const folder = symbol.declarations?.[0]?.getSourceFile().fileName.split('/').at(-2);
  for (const specifier of [name, folder]
    .filter((each) => /^[A-Z]|^use/.test(each ?? ''))
    .map((each) => `${from}/${each}`)) {
    const file = program.isAliased(specifier) ? undefined : program.findFile(specifier);
    const found = file && listExports(file, checker).get(name);
    if (found?.symbol === symbol) return [{ name, specifier, isDefault: found.isDefault }];
  }
  return [];
}
