import { dirname } from 'node:path';
import { hash } from '../../base/cache/hash.js';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { ProblemError } from '../../base/diagnostics/problem-error.js';
import { getDemoTarget } from '../../base/directive.js';
import { createDisk } from '../../base/files/disk.js';
import { findTsconfig } from '../../base/files/find-tsconfig.js';
import { isFile, isInside } from '../../base/files/site-path.js';
import type { WrittenModule } from '../../base/model.js';
import type { Inspection } from '../../compile-site.js';
import { toFenceModule } from '../../demos/fence-module.js';
import { findEntries, type Entry } from '../../demos/find-entries.js';
import { pathOfWritten } from '../../modules/written.js';
import type { LoadedPage } from '../../site/load-page.js';
import { checkTypes } from './type-check.js';
import { readTypeSettings, type TypeSettings } from './type-settings.js';
import { findUnusedDemos } from './unused-demos.js';

/** The entry of every variant of the pages' demos and components, withheld ones too. */
function listEntries(root: string, pages: LoadedPage[]): Entry[] {
  const disk = createDisk(root);
  const entries = pages
    .flatMap(({ files }) => files)
    .flatMap(({ file, parsed }) =>
      parsed.directives.flatMap((directive) => {
        const target = getDemoTarget(directive);
        if (!target) return [];
        try {
          return findEntries(target, directive.file ?? file, { root, disk });
        } catch (error) {
          // The compiler has reported it.
          if (error instanceof ProblemError) return [];
          throw error;
        }
      }),
    );
  return [...new Map(entries.map((each) => [`${each.file}#${each.exportName}`, each])).values()];
}

const toFiles = (entries: Entry[]) => [...new Set(entries.map(({ file }) => file))].sort();

/** A file in another package answers to that package's tsconfig, with the site's aliases if that has none. */
function checkOutside(
  root: string,
  files: string[],
  site: TypeSettings,
  name: string,
): Diagnostic[] {
  const tsconfigOf = (file: string) => findTsconfig(dirname(file), isFile) ?? '';
  return [...new Set(files.map(tsconfigOf))].flatMap((tsconfig) => {
    const settings = readTypeSettings(root, tsconfig);
    const { paths, pathsBasePath, baseUrl } = site.options;
    if (!settings.options.paths && paths)
      Object.assign(settings.options, { paths, pathsBasePath, baseUrl });
    const entries = files.filter((file) => tsconfigOf(file) === tsconfig);
    return checkTypes({
      root,
      entries,
      written: new Map(),
      client: [],
      settings,
      name: `${name}-${hash(tsconfig)}`,
    });
  });
}

/** The modules whose code is in the pages, by the paths that they would have as files. */
function listWritten(root: string, pages: LoadedPage[]): Map<string, WrittenModule> {
  const modules = pages
    .flatMap(({ files }) => files)
    .flatMap(({ file, parsed }) => [
      ...parsed.modules,
      ...parsed.directives.flatMap((each) => toFenceModule(each, file) ?? []),
    ]);
  return new Map(modules.map((module) => [pathOfWritten(root, module), module]));
}

/** Type-checks the demos of some pages, and looks for unused ones in the whole site. */
export function checkDemos(
  { root, site, content }: Inspection,
  pages: LoadedPage[],
  drafts: LoadedPage[],
): { typeErrors: Diagnostic[]; unused: Diagnostic[]; count: number } {
  const tsconfig = findTsconfig(root, isFile);
  const settings = readTypeSettings(root, tsconfig);
  const shown = listEntries(root, pages);
  const isOutside = (file: string) =>
    !isInside(root, file) && (findTsconfig(dirname(file), isFile) ?? tsconfig) !== tsconfig;
  const entries = toFiles(shown).filter((file) => !isOutside(file));
  const client = site.clientConfig ? [site.clientConfig] : [];
  const everyWritten = listWritten(root, [...content.pages, ...drafts]);
  const written = listWritten(root, pages);
  const used = [
    ...toFiles(listEntries(root, [...content.pages, ...drafts])),
    ...everyWritten.keys(),
    ...client,
    ...site.dependencies,
  ];
  const name = pages.length < content.pages.length ? 'partial' : 'site';
  return {
    typeErrors: [
      ...settings.problems,
      ...checkTypes({ root, entries, written, client, settings, name }),
      ...checkOutside(root, toFiles(shown).filter(isOutside), settings, name),
    ],
    unused: findUnusedDemos(root, used, settings.options, everyWritten),
    count: shown.length + [...written.values()].filter(({ shownAs }) => shownAs).length,
  };
}
