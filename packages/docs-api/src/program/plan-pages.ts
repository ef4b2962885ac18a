import { findNearest, toPackageName, type Plan } from '@vitrine/docs-core';
import type ts from 'typescript';
import type { ApiProblem, ExportKind } from '../model.js';
import type { ApiLibrary, ListedExport } from '../options.js';
import { toSlug } from '../slug.js';
import { getKind, hasProperties, listExports, listParts, type Export } from './exports.js';
import type { ApiProgram } from './program.js';

type KeyPath = ApiProblem['at'];

export interface Module {
  specifier: string;
  file: ts.SourceFile;
  exports: Map<string, Export>;
}

export interface PlannedPage {
  name: string;
  kind: ExportKind;
  entry: number;
  slug: string;
  path: string;
  plan?: Plan;
  exports: [Export, ...Export[]];
  /** The module that it is taken from, then the entry's later ones. */
  modules: [Module, ...Module[]];
}

/** Decides which exports of an entry get a page, and where. */
export function planPages(
  config: ApiLibrary,
  entry: number,
  program: ApiProgram,
  problems: ApiProblem[],
): PlannedPage[] {
  const { checker } = program;
  const { path = '/' } = config;
  const complain = (
    code: ApiProblem['code'],
    at: KeyPath,
    message: string,
    hint: string,
  ): undefined => void problems.push({ code, at: [entry, ...at], message, hint });

  function load(specifier: string, at: KeyPath): Module[] {
    const file = program.findFile(specifier);
    if (file) return [{ specifier, file, exports: listExports(file, checker) }];
    if (program.isSource(specifier)) {
      const hint =
        'Give the path of a TypeScript file from the site\'s folder, such as "./src/index.ts".';
      complain(
        'api-source',
        at,
        `The file "${specifier}" does not exist, or is not a script.`,
        hint,
      );
    } else {
      const hint =
        'Add the package to the site\'s dependencies, or start a file\'s path with "./".';
      complain(
        'api-source',
        at,
        `The package "${specifier}" is not installed, or has no types.`,
        hint,
      );
    }
    return [];
  }

  function find(name: string, { exports }: Module): Export | undefined {
    const owner = exports.get(name.replace(/\..*/, ''));
    if (!owner || owner.name === name) return owner;
    return listParts(owner, checker).find((part) => part.name === name);
  }

  const listAll = ({ exports }: Module): Export[] =>
    [...exports.values()].flatMap((owner) => [owner, ...listParts(owner, checker)]);

  function toPage(item: ListedExport, at: KeyPath, candidates: Module[]): PlannedPage | undefined {
    const names = [item.export ?? item.name].flat();
    const having = candidates.filter((each) => names.every((name) => find(name, each)));
    // A package may export a deprecated stand-in that only points to another package.
    const isCurrent = (each: Module) =>
      names.every(
        (name) =>
          !find(name, each)
            ?.symbol.getJsDocTags(checker)
            .some((tag) => tag.name === 'deprecated'),
      );
    const [module, ...later] = having.slice(Math.max(having.findIndex(isCurrent), 0));
    const [first, ...rest] = names.flatMap((name) => (module && find(name, module)) ?? []);
    if (!module || !first) {
      const name = names.find((each) => !candidates.some((from) => find(each, from))) ?? item.name;
      const known = candidates.flatMap(listAll).map((each) => each.name);
      // Such as `Unstable_Grid` or `Tabs.Root`, for `Grid` or `Root`.
      const prefixed = known.find((each) => each.split(/[_.]/).at(-1) === name);
      const nearest = prefixed ?? findNearest(name, known);
      const sources = candidates.map(({ specifier }) => `"${specifier}"`).join(' or ');
      const fix = 'Correct the name, or say where it is exported with "from".';
      const hint = nearest ? `Did you mean "${nearest}"?` : fix;
      return complain('api-export', at, `"${name}" is not exported by ${sources}.`, hint);
    }
    const kind = getKind(first, checker);
    if (!kind) {
      const part = listParts(first, checker).find((each) => getKind(each, checker));
      const hint = part ? `List its parts, such as "${part.name}".` : 'Take it out of the list.';
      return complain(
        'api-export',
        at,
        `"${first.name}" is not a component, a hook or a type.`,
        hint,
      );
    }
    const slug = item.slug ?? toSlug(item.name);
    return {
      name: item.name,
      kind,
      entry,
      slug,
      path: `${path.replace(/\/$/, '')}/${slug}/`,
      plan:
        item.plan ??
        (kind === 'interface' ? undefined : config.plans?.[toPackageName(module.specifier)]),
      exports: [first, ...rest],
      modules: [module, ...later],
    };
  }

  /** A component's props are on its own page, and a type with no properties has no table. */
  function discover(modules: Module[]): ListedExport[] {
    const all = modules.flatMap(listAll);
    const components = all.filter((each) => getKind(each, checker) === 'component');
    const propsTypes = new Set(components.map(({ name }) => `${name.replace('.', '')}Props`));
    const wanted = all.filter((each) => {
      const kind = getKind(each, checker);
      const tags = each.symbol.getJsDocTags(checker).map(({ name }) => name);
      if (!kind || tags.includes('internal') || tags.includes('ignore')) return false;
      return (
        kind !== 'interface' || (!propsTypes.has(each.name) && hasProperties(each.symbol, checker))
      );
    });
    const slugs = new Set<string>();
    return [...new Set(wanted.map(({ name }) => name))].sort().map((name) => {
      let slug = toSlug(name);
      for (let count = 2; slugs.has(slug); count += 1) slug = `${toSlug(name)}-${count}`;
      slugs.add(slug);
      return { name, slug };
    });
  }

  config.include?.forEach((specifier, index) => load(specifier, ['include', index]));
  const specifiers = [config.from].flat();
  const modules = specifiers.flatMap((specifier, index) => load(specifier, ['from', index]));
  // Every name would be an error too, and hide the one that matters.
  if (modules.length < specifiers.length) return [];

  const items = config.exports ?? discover(modules);
  if (items.length === 0) {
    const hint = 'Point "from" at the file or package that exports them.';
    complain(
      'api-source',
      ['from'],
      `The API reference at ${path} has no component, hook or interface.`,
      hint,
    );
  }
  return items.flatMap((listed, index) => {
    const item = typeof listed === 'string' ? { name: listed } : listed;
    const at = ['exports', index];
    const candidates = item.from ? load(item.from, [...at, 'from']) : modules;
    return (candidates.length > 0 && toPage(item, at, candidates)) || [];
  });
}
