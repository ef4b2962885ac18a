import { encodePath, type VersionEntry } from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import type { Asset } from '../../base/model.js';
import { toBuiltVersion, type Family } from '../../base/versions.js';

const PATHS_FILE = '_vitrine/paths.json';

/** The site's menu, as one of the versions that are built together shows it. */
export function listMenuVersions(
  { versions }: Config,
  { basePath, ...family }: Family,
): VersionEntry[] {
  if (family.versions.length === 0) return versions;
  const ownPath = family.self?.version.path ?? '';
  return versions.map((entry) => {
    const { text } = entry;
    const path = entry.current ? '' : toBuiltVersion(entry)?.path;
    if (path === undefined) return { text, href: entry.href };
    if (path === ownPath) return { text, current: true };
    const href = encodePath(`${basePath}${path}/`);
    return { text, href, pathsUrl: href + PATHS_FILE };
  });
}

/** What the menus of the other versions look a page up in, so that none is built again for it. */
export function createPathsAsset(paths: Iterable<string>): Asset {
  return {
    path: `/${PATHS_FILE}`,
    read: async () => JSON.stringify({ v: 1, paths: [...new Set(paths)].sort() }),
  };
}
