import { join } from 'node:path';
import { isInside, pathFrom } from '../base/files/site-path.js';
import type { SiteModule, WrittenModule } from '../base/model.js';
import type { DemoContext } from '../modules/context.js';
import { needsPlugin } from '../modules/graph/needs-plugin.js';
import { packageSpecifiers } from '../modules/graph/walk.js';
import type { GraphFile } from '../modules/types.js';
import { pathOfWritten } from '../modules/written.js';

interface Scope extends Pick<SiteModule, 'imports' | 'importers' | 'bundled'> {
  /** Whether an editor can give the files all that they ask for. */
  isWhole: boolean;
}

/**
 * The packages that a demo's files import at run time, and where an editor finds the same copies. It
 * runs only the `shown` files: a second copy of the library would not see the providers around a story.
 */
export function findScope(
  files: GraphFile[],
  shown: GraphFile[],
  written: WrittenModule | undefined,
  context: DemoContext,
): Scope {
  const { root, findPackage } = context;
  const links = shown.flatMap((file) => file.links).filter(({ use }) => use !== 'type');
  const reached = files.filter(
    (file) => shown.includes(file) || links.some((link) => link.file === file.path),
  );
  const bundled = reached
    .filter((file) => file.kind === 'script' && !shown.includes(file))
    .map(({ path }) => [`file:${pathFrom(root, path)}`, path]);
  const scripts = files.filter((file) => file.kind === 'script');
  const uses = scripts.flatMap(({ path, links: own }) => {
    const importer =
      written && path === pathOfWritten(root, written) ? join(root, written.file) : path;
    return own
      .filter(({ use, file }) => use === 'value' && !file)
      .map((link) => ({ link, importer }));
  });

  const importers = new Map<string, string>();
  const copies = new Map<string, string | undefined>();
  let isWhole =
    !reached.some((file) => needsPlugin(file, context)) &&
    !shown.some((file) => file.kind === 'script' && file.links.some(({ use }) => use === 'url'));
  for (const { link, importer } of uses) {
    if (!link.package || /^react(-dom)?$/.test(link.package.name)) continue;
    const { name, installed, aliased } = link.package;
    const copy = (aliased ?? installed)?.folder;
    if (copies.has(name) && copies.get(name) !== copy) isWhole = false;
    copies.set(name, copy);
    const isTheSites =
      findPackage(name, root)?.folder === installed?.folder &&
      (isInside(root, importer) || (installed && !aliased));
    if (isTheSites) continue;
    if (/\.mdx?$/i.test(importer)) isWhole = false;
    else if (!importers.has(link.specifier)) importers.set(link.specifier, importer);
  }
  return {
    imports: packageSpecifiers(uses.map(({ link }) => link)),
    ...(importers.size > 0 && { importers: Object.fromEntries(importers) }),
    ...(bundled.length > 0 && { bundled: Object.fromEntries(bundled) }),
    isWhole,
  };
}
