import { isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { toPackageName } from '@vitrine/docs-core';
import { findTsconfig } from '../../base/files/find-tsconfig.js';
import { ancestors, isInside } from '../../base/files/site-path.js';
import { memoize } from '../../base/memoize.js';
import type { DemoContext } from '../context.js';
import { isInstalled, readManifest, type InstalledPackage } from '../packages/installed.js';
import { isStorybook } from '../storybook/specifiers.js';
import { readAliases } from './aliases.js';
import { findFile, findPackageFile } from './find-file.js';

/**
 * Where an import leads, with the package that it is `from`, or what it is an `alias` of.
 *
 * - `file`: a stylesheet, or any file of the site or its workspace.
 * - `external`: an installed script, a part of Node.js, or something that only a bundler knows.
 * - `missing`: nowhere, so the import is a mistake.
 */
export type Resolution = { from?: InstalledPackage; alias?: string } & (
  { kind: 'file'; file: string } | { kind: 'external' } | { kind: 'missing' }
);

export type Resolver = (specifier: string, importer: string) => Resolution;

/** What Next supplies wherever it is imported, a scheme such as `virtual:`, an inline loader, or a URL's path. */
const FOR_BUNDLER = /^(react|react-dom|next|styled-jsx|(client|server)-only)(\/|$)|[:!]|^\//;

export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

/**
 * An import is read as one of the importer's own package first, and then as one of the site's. A
 * tsconfig that cannot be read gives no aliases, but for the site's own, which is a demo's error.
 *
 * `oxc-resolver` reads the disk itself, so where letter case does not count it takes `./rows` for
 * `Rows.tsx` and never finds `rows.ts`. It also fails below any `package.json` that is not valid,
 * and does not tell which path a broken alias stands for.
 */
export function createResolver(context: DemoContext, owner: 'demo' | 'library'): Resolver {
  const { root, disk, findPackage } = context;
  const manifestAt = memoize(readManifest);
  const homeOf = memoize((folder) => {
    const home = ancestors(folder).find(manifestAt) ?? root;
    return owner === 'demo' && isInside(root, folder) && !isInside(root, home) ? root : home;
  });
  // Outside the site, a folder of examples may have a tsconfig of its own.
  const settingsOf = memoize((folder) => {
    const tsconfig = isInside(root, folder) ? undefined : findTsconfig(folder, disk.isFile);
    return tsconfig ? [dirname(tsconfig)] : [];
  });
  const aliasesAt = memoize((folder) => {
    try {
      return readAliases({ ...context, root: folder });
    } catch (error) {
      if (owner === 'demo' && folder === root) throw error;
      return () => [];
    }
  });
  // A bundler goes on to the `main` of such a folder.
  const hasManifest = (path: string) => disk.isFile(join(path, 'package.json'));

  return (specifier, importer) => {
    const folder = dirname(importer);
    const isStyle = importer.endsWith('.css');
    // In CSS, `url(logo.png)` is relative too.
    if (isRelative(specifier) || isStyle) {
      const path = pathOf(specifier, importer);
      const file = isStyle ? [path, `${path}.css`].find(disk.isFile) : findFile(path, disk);
      if (file) return { kind: 'file', file };
      if (isRelative(specifier)) return { kind: hasManifest(path) ? 'external' : 'missing' };
    }

    if (isStorybook(specifier) && !isStyle) return { kind: 'external' };
    const name = toPackageName(specifier);
    // Our own compiler supplies it.
    if (isStyle && name === 'tailwindcss') return { kind: 'external' };

    const home = homeOf(folder);
    const folders = new Set([...settingsOf(folder), home, root]);
    const targets = [...folders].flatMap((each) => aliasesAt(each)(specifier));
    for (const alias of targets.filter(isAbsolute)) {
      const file = findFile(alias, disk);
      if (file) return { kind: 'file', file, alias };
    }

    // A package may import itself by its name.
    const from = findPackage(name, folder) ?? [manifestAt(home)].find((own) => own?.name === name);
    if (!from) {
      const isKnown = targets.some((target) => !isAbsolute(target) || hasManifest(target));
      const isExternal = isKnown || isBuiltin(specifier) || FOR_BUNDLER.test(specifier);
      return { kind: isExternal ? 'external' : 'missing', alias: targets[0] };
    }
    const path = findPackageFile(from, specifier.slice(name.length + 1), isStyle);
    if (!path) return { kind: 'missing', from };
    if (isStyle || path.endsWith('.css')) return { kind: 'file', file: path, from };
    const file = isInstalled(path) ? undefined : findFile(path, disk);
    return file ? { kind: 'file', file, from } : { kind: 'external', from };
  };
}

/** A specifier taken as a path from its importer. In a stylesheet it is a URL, and may be percent-encoded. */
export function pathOf(specifier: string, importer: string): string {
  try {
    if (importer.endsWith('.css')) specifier = decodeURIComponent(specifier);
  } catch {
    // A percent sign that starts no escape stands for itself.
  }
  return resolve(dirname(importer), specifier);
}
