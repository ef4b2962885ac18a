import { join } from 'node:path';
import { createPathsMatcher, getTsconfig } from 'get-tsconfig';
import { satisfies, validRange } from 'semver';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { isFile, isInside } from '../../base/files/site-path.js';
import { createPackageFinder, readManifest } from '../../modules/packages/installed.js';

/** A version is built with the site's copies of these. */
const OF_THE_SITE = /^(next|react|react-dom|@vitrine\/.*)$/;

/** Finds what would make a version's demos run the site's copy of a library, and not their own. */
export function checkInstalled(root: string, siteRoot: string): Diagnostic[] {
  const fail = (message: string, hint: string): Diagnostic[] => [
    { code: 'import', severity: 'error', file: 'package.json', line: 1, message, hint },
  ];
  const manifest = readManifest(root);
  if (!manifest) {
    return isFile(join(root, 'package.json')) ? fail('It is not valid JSON.', 'Correct it.') : [];
  }
  const site = readManifest(siteRoot);
  const siteRanges = { ...site?.dependencies, ...site?.devDependencies };
  const findPackage = createPackageFinder();
  const tsconfig = getTsconfig(root);
  const matchPaths = tsconfig && !isInside(root, tsconfig.path) && createPathsMatcher(tsconfig);
  const isAliased = (name: string) =>
    matchPaths && matchPaths(name).some((target) => !target.endsWith(name) || isFile(target));

  return Object.entries(manifest.dependencies ?? {}).flatMap(([name, range]) => {
    if (OF_THE_SITE.test(name)) return [];
    const { version = '', folder } = findPackage(name, root) ?? {};
    // No version tells whether a copy is the one that a folder, an alias or a git URL names.
    const fits = validRange(range)
      ? satisfies(version, range, { includePrerelease: true })
      : isFile(join(root, 'node_modules', name, 'package.json')) || !(name in siteRanges);
    if (!folder || !fits) {
      return fail(
        `This version needs ${name} ${range}, but ${folder ? version : 'none'} is installed.`,
        'Install its dependencies, as with `npm install` in its folder.',
      );
    }
    return isAliased(name)
      ? fail(
          `The site's tsconfig.json has an alias for "${name}", which would hide this version's copy.`,
          'Put a tsconfig.json without that alias beside this file.',
        )
      : [];
  });
}
