import { resolve } from 'node:path';
import { listSources, type ApiLibrary, type ListedExport } from '../options.js';
import { listExports } from '../program/exports.js';
import { findManifest } from '../program/packages.js';
import { createProgram, type ApiProgram } from '../program/program.js';
import { present } from '../shape-model.js';
import { byName } from '../shape/read-object.js';
import type { ApiSnapshot } from '../snapshot-model.js';
import { assertKnown, checkFiles } from './check-files.js';
import { createCodeDefaults } from './defaults.js';
import { createExternalFinder } from './externals.js';
import { mergeTypes } from './merge-types.js';
import { listPublicNames, type PublicName } from './public-names.js';
import { readExport } from './read-export.js';
import { createTypeGraph, MAX_TYPES } from './type-graph.js';

export interface SnapshotOptions extends Pick<ApiLibrary, 'from' | 'include'> {
  /** The folder from which files and packages are named. */
  root: string;
  /** The exports whose types to record, with their parts. Of the others, only the name is. By default, all. */
  exports?: ApiLibrary['exports'];
}

const MAX_ERRORS = 10;

/** Records a library's public API. It throws when it cannot see all of it, as names would seem removed. */
export function takeSnapshot(options: SnapshotOptions): {
  snapshot: ApiSnapshot;
  warnings: string[];
} {
  const specifiers = [...new Set(listSources(options))];
  const program = createProgram({ root: resolve(options.root), libraries: [] }, [
    ...specifiers,
    ...(options.include ?? []),
  ]);
  const modules = specifiers.map((specifier) => openModule(specifier, program));
  const files = modules.map(({ file }) => file);
  const findExternal = createExternalFinder(files, program);
  const { errors, warnings } = checkFiles(program, findExternal);
  if (errors.length > 0) throw new Error(errors.slice(0, MAX_ERRORS).join('\n'));

  const listed = options.exports?.map((item) => (typeof item === 'string' ? { name: item } : item));
  const names = pickNames(
    modules.flatMap((each) => each.names),
    [options.from].flat(),
    listed ?? [],
  );
  const wanted = listed?.flatMap((item) => item.export ?? item.name);
  const defaults = createCodeDefaults(program, new Set(names.map(({ name }) => name)));
  const graph = createTypeGraph({ checker: program.checker, findExternal });
  const exports = names.map((each) => {
    const { name, kind, isDeprecated, isHidden, exported } = each;
    if (isHidden) return { name, kind, hidden: true as const };
    const isRead = wanted?.some((item) => `${exported.name}.`.startsWith(`${item}.`)) ?? true;
    if (isRead) assertKnown(each, program);
    const shapes = isRead && readExport(each, program, defaults, graph.reader);
    return { name, kind, ...present({ deprecated: isDeprecated, isUnread: !isRead }), ...shapes };
  });
  const { types, isWhole } = graph.finish();
  if (!isWhole) warnings.push(`Past the first ${MAX_TYPES} types, the deepest are not compared.`);
  const release = files[0] && findManifest(files[0].fileName, program.read)?.manifest.version;
  return { snapshot: { ...present({ release }), ...mergeTypes({ exports, types }) }, warnings };
}

function openModule(specifier: string, program: ApiProgram) {
  const { checker } = program;
  const file = program.findFile(specifier);
  const symbol = file && checker.getSymbolAtLocation(file);
  if (file && symbol) {
    const module = { specifier, file, exports: listExports(file, checker) };
    return { file, names: listPublicNames(module, symbol, checker) };
  }
  if (file) throw new Error(`"${specifier}" exports nothing. Name the library's entry file.`);
  throw new Error(
    program.isSource(specifier)
      ? `"${specifier}" does not exist, or is not a script. Name an entry file, such as "./src/index.ts".`
      : `"${specifier}" is neither a file nor an installed package with types. Install it, or correct the path.`,
  );
}

/** Of several packages with one name, the first counts, unless it holds a deprecated stand-in or the list says otherwise. */
function pickNames(all: PublicName[], from: string[], listed: ListedExport[]): PublicName[] {
  const names = new Map<string, PublicName>();
  const pinned = all.filter(({ name, module }) =>
    listed.some(
      (item) => item.from === module.specifier && [item.export ?? item.name].flat().includes(name),
    ),
  );
  const offered = all.filter(({ module }) => from.includes(module.specifier));
  for (const each of [
    ...pinned,
    ...offered.filter(({ isDeprecated }) => !isDeprecated),
    ...offered,
  ]) {
    if (!names.has(each.name)) names.set(each.name, each);
  }
  return [...names.values()].sort(byName);
}
