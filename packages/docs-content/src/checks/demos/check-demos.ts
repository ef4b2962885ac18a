import { createDisk } from '../../demos/disk.js';
import { findEntries } from '../../demos/find-entries.js';
import { DemoError } from '../../demos/problem.js';
import type { Inspection } from '../../site/compile-site.js';
import type { LoadedPage } from '../../site/load-page.js';
import type { Finding } from '../finding.js';
import { readTypeSettings } from './type-settings.js';
import { checkTypes } from './type-check.js';
import { findUnusedDemos } from './unused-demos.js';

/** The entry of every variant of the pages' demos and components, withheld ones too. */
function listEntries(root: string, pages: LoadedPage[]): string[] {
  const disk = createDisk(root);
  const entries = pages
    .flatMap(({ files }) => files)
    .flatMap(({ file, parsed }) =>
      parsed.directives.flatMap(({ target }) => {
        try {
          return findEntries(target, file, { root, disk });
        } catch (error) {
          // The compiler has reported it.
          if (error instanceof DemoError) return [];
          throw error;
        }
      }),
    );
  return [...new Set(entries.map(({ file }) => file))].sort();
}

/** Type-checks the demos of some pages, and looks for unused ones in the whole site. */
export function checkDemos(
  { root, site, content }: Inspection,
  pages: LoadedPage[],
): { typeErrors: Finding[]; unused: Finding[]; count: number } {
  const settings = readTypeSettings(root);
  const entries = listEntries(root, pages);
  const client = site.clientConfig ? [site.clientConfig] : [];
  const used = [...listEntries(root, content.pages), ...client, ...site.dependencies];
  const isPartial = pages.length < content.pages.length;
  return {
    typeErrors: [
      ...settings.problems,
      ...checkTypes({ root, entries, client, settings, isPartial }),
    ],
    unused: findUnusedDemos(root, used, settings.options),
    count: entries.length,
  };
}
