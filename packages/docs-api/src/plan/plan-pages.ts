import { findNearest } from '@vitrine/docs-core';
import type { Module, PlannedPage } from '../context.js';
import type { ApiProblem } from '../model.js';
import type { ListedExport } from '../options.js';
import { listExports } from '../program/exports.js';
import type { ApiProgram } from '../program/program.js';
import { toSlug } from '../slug.js';
import { listNames, type Named, type Reading } from './catalog.js';
import { discover, isOnlyParts } from './discover.js';
import { moveTo, toPage, type Entry } from './pages.js';
import { claimSlug } from './released-slugs.js';
import { listSubjects, type Subject } from './subjects.js';

type KeyPath = ApiProblem['at'];

export interface PlannedLibrary extends Entry {
  pages: PlannedPage[];
  /** All that it exports, whether or not that has a page. */
  subjects: Subject[];
}

/** Decides which exports of an entry get a page, and where. */
export function planPages(
  entry: Entry,
  program: ApiProgram,
  reading: Reading,
  problems: ApiProblem[],
): PlannedLibrary {
  const { checker } = program;
  const { config, index } = entry;
  const complain = (code: ApiProblem['code'], at: KeyPath, message: string, hint: string): [] => {
    problems.push({ code, at: [index, ...at], message, hint });
    return [];
  };

  function load(specifier: string, at: KeyPath): Module[] {
    const file = program.findFile(specifier);
    if (file) return [{ specifier, file, exports: listExports(file, checker) }];
    if (program.isSource(specifier)) {
      const hint =
        'Give the path of a TypeScript file from the site\'s folder, such as "./src/index.ts".';
      return complain(
        'api-source',
        at,
        `The file "${specifier}" does not exist, or is not a script.`,
        hint,
      );
    }
    const hint = 'Add the package to the site\'s dependencies, or start a file\'s path with "./".';
    return complain(
      'api-source',
      at,
      `The package "${specifier}" is not installed, or has no types.`,
      hint,
    );
  }

  config.include?.forEach((specifier, at) => load(specifier, ['include', at]));
  const specifiers = [config.from].flat();
  const modules = specifiers.flatMap((specifier, at) => load(specifier, ['from', at]));
  // Every name would be an error too, and hide the one that matters.
  if (modules.length < specifiers.length) return { ...entry, pages: [], subjects: [] };

  const catalogs = new Map<string | undefined, Subject[]>();
  function getSubjects(from: Module[], key?: string): Subject[] {
    const subjects =
      catalogs.get(key) ?? listSubjects([...listNames(from, checker).values()], reading);
    catalogs.set(key, subjects);
    return subjects;
  }
  const subjects = getSubjects(modules);
  const items = (config.exports ?? []).map((item) =>
    typeof item === 'string' ? { name: item } : item,
  );
  const listed = new Set(items.flatMap((item) => item.export ?? item.name));
  const taken = new Set(items.map(({ name, slug }) => slug ?? toSlug(name)));

  /** The subject under one of its names, without the others that have a page of their own. */
  function find(name: string, among: Subject[]): Subject | undefined {
    for (const subject of among) {
      const all = [subject.main, ...subject.aliases];
      const main = all.find((each) => each.name === name);
      if (!main) continue;
      const isProps = (each: Named) =>
        subject.main.kind === 'component' && each.kind !== 'component';
      const aliases = all.filter(
        (each) => !listed.has(each.name) && each !== main && (!isProps(main) || isProps(each)),
      );
      return { ...subject, main, aliases };
    }
    return undefined;
  }

  function planListed(item: ListedExport, at: KeyPath): PlannedPage[] {
    const from = item.from ? load(item.from, [...at, 'from']) : modules;
    if (from.length === 0) return [];
    const among = getSubjects(from, item.from);
    const names = [item.export ?? item.name].flat();
    const [first, ...rest] = names.flatMap((name) => find(name, among) ?? []);
    const missing = names.find((name) => !find(name, among));
    if (!first || missing !== undefined) {
      const name = missing ?? item.name;
      const known = among.flatMap(({ main, aliases }) =>
        [main, ...aliases].map((each) => each.name),
      );
      // Such as `Unstable_Grid` or `Tabs.Root`, for `Grid` or `Root`.
      const nearest =
        known.find((each) => each.split(/[_.]/).at(-1) === name) ?? findNearest(name, known);
      const sources = from.map(({ specifier }) => `"${specifier}"`).join(' or ');
      const hint = nearest
        ? `Did you mean "${nearest}"?`
        : 'Correct the name, or say where it is exported with "from".';
      return complain('api-export', at, `"${name}" is not exported by ${sources}.`, hint);
    }

    const page = toPage(first, item.slug ?? toSlug(item.name), entry);
    const isHolder = isOnlyParts(first, checker);
    page.name = item.name;
    page.plan = item.plan ?? page.plan;
    page.exports.push(...rest.map(({ main }) => main));
    page.symbols.push(...rest.flatMap(({ main }) => main.symbols));
    if (isHolder) page.kind = 'namespace';
    if (rest.length > 0) page.kind = 'interface';
    const isPart = ({ main }: Subject) =>
      main.name.startsWith(`${first.main.name}.`) &&
      !main.isType &&
      !main.isHidden &&
      !listed.has(main.name);
    const parts = (isHolder || config.groupParts ? among.filter(isPart) : []).map((part) =>
      toPage(part, claimSlug(part.main.name, taken), entry),
    );
    for (const part of parts) moveTo(page, part);
    return [page, ...parts];
  }

  const pages = config.exports
    ? items.flatMap((item, at) => planListed(item, ['exports', at]))
    : discover(subjects, modules, entry, checker);
  if ((config.exports ?? pages).length === 0) {
    const message = `The API reference at ${config.path ?? '/'} has no exports.`;
    complain(
      'api-source',
      ['from'],
      message,
      'Point "from" at the file or package that exports them.',
    );
  }
  return { ...entry, pages, subjects };
}
