import { dirname, join, resolve } from 'node:path';
import { toPackageName } from '@vitrine/docs-core';
import { ancestors } from '../base/files/site-path.js';
import { memoize } from '../base/memoize.js';
import type { DemoContext } from '../modules/context.js';
import { readAliases } from '../modules/graph/aliases.js';
import { findFile } from '../modules/graph/find-file.js';
import { isInstalled, readManifest } from '../modules/packages/installed.js';
import { findPackageFile } from '../modules/packages/package-file.js';

export type ResolveImport = (specifier: string, importer: string) => string | undefined;

/**
 * Finds the stylesheet or the workspace's script that an import means. An installed script gives
 * nothing, and neither does a mistake: that is the bundler's to report.
 */
export function createImportResolver(context: DemoContext): ResolveImport {
  const { root, disk, findPackage } = context;
  const manifestAt = memoize(readManifest);
  const packageFolderOf = memoize((folder) => ancestors(folder).find(manifestAt) ?? root);
  const aliasesAt = memoize((folder) => {
    try {
      return readAliases({ ...context, root: folder });
    } catch {
      return () => [];
    }
  });

  function findInPackage(specifier: string, folder: string): string | undefined {
    const name = toPackageName(specifier);
    const own = manifestAt(packageFolderOf(folder));
    const found = findPackage(name, folder) ?? (own?.name === name ? own : undefined);
    if (!found || name.startsWith('@vitrine/')) return undefined;
    const subpath = specifier.slice(name.length + 1);
    const path =
      subpath || found.exports
        ? findPackageFile(found, subpath, false)
        : join(found.folder, found.module ?? found.main ?? 'index');
    if (path?.endsWith('.css')) return path;
    return path && !isInstalled(path) ? findFile(path, disk) : undefined;
  }

  return (written, importer) => {
    const specifier = written.replace(/\?.*/, '');
    const folder = dirname(importer);
    if (/^\.\.?(\/|$)/.test(specifier)) return findFile(resolve(folder, specifier), disk);
    const aliased = [packageFolderOf(folder), root]
      .flatMap((each) => aliasesAt(each)(specifier))
      .map((path) => findFile(path, disk))
      .find(Boolean);
    return aliased ?? findInPackage(specifier, folder);
  };
}
