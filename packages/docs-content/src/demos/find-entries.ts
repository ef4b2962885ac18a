import { basename, dirname, join, parse } from 'node:path';
import type { CodeStyling } from '@vitrine/docs-core';
import { ProblemError } from '../base/diagnostics/problem-error.js';
import { splitTarget } from '../base/directive.js';
import type { Disk } from '../base/files/disk.js';
import { pathFrom } from '../base/files/site-path.js';

export interface Entry {
  /** Absolute. */
  file: string;
  styling?: CodeStyling;
  /** What follows the `#` of the target. */
  exportName?: string;
}

const STYLINGS: CodeStyling[] = ['system', 'tailwind', 'css'];
const EXTENSIONS = ['.tsx', '.jsx', '.ts', '.js'];

/** The entry of each variant that a directive's target names. */
export function findEntries(
  target: string,
  pageFile: string,
  site: { root: string; disk: Disk },
): [Entry, ...Entry[]] {
  const { path, exportName } = splitTarget(target);
  const entries = findFiles(path, pageFile, site);
  if (exportName !== undefined) for (const entry of entries) entry.exportName = exportName;
  return entries;
}

function findFiles(
  target: string,
  pageFile: string,
  { root, disk }: { root: string; disk: Disk },
): [Entry, ...Entry[]] {
  const base = target.startsWith('/') ? join(root, 'content') : join(root, dirname(pageFile));
  const path = join(base, target.replace(/\/+$/, ''));
  const extension = EXTENSIONS.find((candidate) => target.endsWith(candidate)) ?? '';
  const stem = path.slice(0, path.length - extension.length);

  const findScript = (...stems: string[]) =>
    stems.flatMap((name) => EXTENSIONS.map((suffix) => name + suffix)).find(disk.isFile);

  // A `.js` file beside a `.tsx` one is a generated twin, so the `.tsx` one wins.
  const file = [`${stem}.tsx`, stem + (extension || '.tsx')].find(disk.isFile) ?? findScript(stem);
  if (file && !target.endsWith('/')) return [{ file }];

  if (!disk.isFolder(stem)) {
    throw missing(path, disk.suggest(path), target.startsWith('/') ? '/' : '', base, root);
  }

  const name = basename(stem);
  function findIn(folder: string): string {
    const entry = findScript(join(folder, 'index'), join(folder, name));
    if (entry) return entry;
    throw new ProblemError({
      code: 'demo-file',
      message: `the folder ${pathFrom(root, folder)} has no entry file.`,
      hint:
        folder === stem
          ? `Add index.tsx or ${name}.tsx to it, or to a folder in it named system, tailwind or css.`
          : `Add index.tsx or ${name}.tsx to it.`,
    });
  }
  const [first, ...rest] = STYLINGS.filter((styling) => disk.isFolder(join(stem, styling))).map(
    (styling) => ({ styling, file: findIn(join(stem, styling)) }),
  );
  return first ? [first, ...rest] : [{ file: findIn(stem) }];
}

function missing(
  path: string,
  found: string | undefined,
  prefix: string,
  base: string,
  root: string,
): ProblemError {
  const shown = pathFrom(root, path);
  if (found === path) {
    return new ProblemError({
      code: 'demo-file',
      message: `${shown} is not a script or a folder.`,
      hint: `Name a file that ends in ${EXTENSIONS.join(', ')}, or a folder of variants.`,
    });
  }
  return new ProblemError({
    code: 'demo-file',
    message: `${shown} does not exist.`,
    hint: found
      ? `Did you mean "${prefix}${pathFrom(base, found)}"?`
      : 'Create it, or correct the path: it starts at the page, or at content/ after a leading "/".',
  });
}

/** Told from the path alone, so that a file is the same module however a page names it. */
export function isTailwindVariant(entry: string): boolean {
  const folder = dirname(entry);
  return (
    basename(folder) === 'tailwind' &&
    ['index', basename(dirname(folder))].includes(parse(entry).name)
  );
}
