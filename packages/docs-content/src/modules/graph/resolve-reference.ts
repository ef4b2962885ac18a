import { isBuiltin } from 'node:module';
import { dirname, resolve } from 'node:path';
import { toPackageName } from '@vitrine/docs-core';
import type { Problem } from '../../base/diagnostics/diagnostic.js';
import { ancestors, isInside, pathFrom } from '../../base/files/site-path.js';
import { memoize } from '../../base/memoize.js';
import type { DemoContext } from '../context.js';
import { readManifest, typesPackageOf } from '../packages/installed.js';
import { findPackageFile } from '../packages/package-file.js';
import type { GraphFile, Link, Reference } from '../types.js';
import { readAliases } from './aliases.js';
import { findFile } from './find-file.js';

/** The site's framework and our own compiler supply these. */
const PROVIDED = ['react', 'react-dom', 'tailwindcss'];

/** A problem's message here continues `file:line imports "x", `. */
export type Resolver = (reference: Reference, importer: GraphFile) => Link | Problem;

export function createResolver(context: DemoContext): Resolver {
  const { root, disk, findPackage } = context;
  const aliases = memoize(() => readAliases(context));
  const manifestAt = memoize(readManifest);

  function resolveBare(reference: Reference, importer: GraphFile): Link | Problem {
    const { specifier, use } = reference;
    const name = toPackageName(specifier);
    const folder = dirname(importer.path);
    const installed = findPackage(name, folder);
    const asPackage: Link = { ...reference, package: { name, installed } };
    if (name === 'tailwindcss' && importer.kind === 'stylesheet') return asPackage;

    const candidates = aliases('')(specifier);
    const aliased = candidates.map((path) => findFile(path, disk)).find(Boolean);
    if (aliased) {
      const manifest = ancestors(dirname(aliased))
        .map(manifestAt)
        .find((each) => each?.name === name);
      const isLibrary = installed !== undefined || !isInside(root, aliased) || manifest;
      if (!isLibrary) return { ...reference, file: aliased };
      const link = { ...reference, package: { name, installed, aliased: manifest } };
      return aliased.endsWith('.css') ? { ...link, file: aliased } : link;
    }

    // A package may import itself by its name, through its `exports`.
    const own = manifestAt(root);
    const found = installed ?? (own?.name === name && own.exports ? own : undefined);
    if (found) {
      if (use === 'type') return asPackage;
      const isStyle = importer.kind === 'stylesheet';
      if (specifier === name && !isStyle) return asPackage;
      const file = findPackageFile(found, specifier.slice(name.length + 1), isStyle);
      if (file) return isStyle || file.endsWith('.css') ? { ...asPackage, file } : asPackage;
      return {
        code: 'import',
        message: `which the package "${name}" does not provide.`,
        hint: `Check the path against version ${found.version}, which is the one installed.`,
      };
    }

    if (PROVIDED.includes(name)) return asPackage;
    if (use === 'type' && findPackage(typesPackageOf(name), folder)) return asPackage;
    if (isBuiltin(specifier)) {
      return {
        code: 'import',
        message: 'which is part of Node.js.',
        hint: 'Remove it: a demo runs in the browser.',
      };
    }
    if (candidates[0] && !/^(@[\w.-]+\/)?[\w.-]+$/.test(name)) {
      return {
        code: 'import',
        message: `an alias of ${pathFrom(root, candidates[0])}, which does not exist.`,
        hint: 'Create the file, or correct the import or the alias.',
      };
    }
    return {
      code: 'import',
      message: 'which is neither an installed package nor a path alias of a file.',
      hint: `Install "${name}" in the site, or start the path with "./" if it is a file.`,
    };
  }

  return (reference, importer) => {
    const folder = dirname(importer.path);
    const isStyle = importer.kind === 'stylesheet';
    const path = resolve(folder, isStyle ? decode(reference.specifier) : reference.specifier);
    const isRelative = /^\.\.?(\/|$)/.test(reference.specifier);

    if (reference.specifier.startsWith('/')) {
      return {
        code: 'import',
        message: 'which is an absolute path.',
        hint: 'Use a path that starts with "./" or "../".',
      };
    }
    // In CSS, `url(logo.png)` is relative too.
    if (isRelative || isStyle) {
      const file = isStyle ? [path, `${path}.css`].find(disk.isFile) : findFile(path, disk);
      if (file) return { ...reference, file };
    }
    if (!isRelative) {
      const result = resolveBare(reference, importer);
      if (reference.use !== 'url' || !('message' in result)) return result;
    }

    const found = disk.suggest(path);
    const guess = found && found !== path && pathFrom(folder, found).replace(/\.[jt]sx?$/, '');
    return {
      code: 'import',
      message: 'which does not exist.',
      hint: guess
        ? `Did you mean "${guess.startsWith('../') ? guess : `./${guess}`}"?`
        : 'Create the file, or correct the path.',
    };
  };
}

function decode(url: string): string {
  try {
    return decodeURIComponent(url);
  } catch {
    return url;
  }
}
