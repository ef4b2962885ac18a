import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { ProblemError } from '../../base/diagnostics/problem-error.js';
import { createDisk } from '../../base/files/disk.js';
import type { WrittenModule } from '../../base/model.js';
import type { Inspection } from '../../compile-site.js';
import { toFenceModule } from '../../demos/fence-module.js';
import { findEntries } from '../../demos/find-entries.js';
import { pathOfWritten } from '../../modules/written.js';
import type { LoadedPage } from '../../site/load-page.js';
import { checkTypes } from './type-check.js';
import { readTypeSettings } from './type-settings.js';
import { findUnusedDemos } from './unused-demos.js';

/** The entry of every variant of the pages' demos and components, withheld ones too. */
function listEntries(root: string, pages: LoadedPage[]): string[] {
  const disk = createDisk(root);
  const entries = pages
    .flatMap(({ files }) => files)
    .flatMap(({ file, parsed }) =>
      parsed.directives.flatMap(({ kind, target, written, file: from = file }) => {
        if (kind === 'api' || written) return [];
        try {
          return findEntries(target, from, { root, disk });
        } catch (error) {
          // The compiler has reported it.
          if (error instanceof ProblemError) return [];
          throw error;
        }
      }),
    );
  return [...new Set(entries.map(({ file }) => file))].sort();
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
  const settings = readTypeSettings(root);
  const entries = listEntries(root, pages);
  const client = site.clientConfig ? [site.clientConfig] : [];
  const everyWritten = listWritten(root, [...content.pages, ...drafts]);
  const written = listWritten(root, pages);
  const used = [
    ...listEntries(root, [...content.pages, ...drafts]),
    ...everyWritten.keys(),
    ...client,
    ...site.dependencies,
  ];
  const isPartial = pages.length < content.pages.length;
  return {
    typeErrors: [
      ...settings.problems,
      ...checkTypes({ root, entries, written, client, settings, isPartial }),
    ],
    unused: findUnusedDemos(root, used, settings.options, everyWritten),
    count: entries.length + [...written.values()].filter(({ shownAs }) => shownAs).length,
  };
}
