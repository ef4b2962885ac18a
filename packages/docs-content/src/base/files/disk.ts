import { readdirSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { findNearest } from '@vitrine/docs-core';
import { memoize } from '../memoize.js';
import { isInside } from './site-path.js';

/** The file system as one build sees it. Letter case always counts, as it will on a Linux server. */
export interface Disk {
  list(folder: string): string[];
  isFile(path: string): boolean;
  isFolder(path: string): boolean;
  /** The existing path that a missing one is most likely a slip for. */
  suggest(path: string): string | undefined;
}

export function createDisk(root: string): Disk {
  const list = memoize((folder) => attempt(() => readdirSync(folder).sort()) ?? []);
  const names = memoize((folder) => new Set(list(folder).map((name) => name.normalize())));

  // The way to the site is taken as given: its folders may be unlistable, or typed in another case.
  const exists = (path: string): boolean =>
    isInside(path, root) ||
    dirname(path) === path ||
    (exists(dirname(path)) && names(dirname(path)).has(parse(path).base.normalize()));
  const stat = memoize((path) => (exists(path) ? attempt(() => statSync(path)) : undefined));

  function suggest(path: string): string | undefined {
    if (exists(path)) return path;
    const folder = suggest(dirname(path));
    if (folder === undefined) return undefined;
    const stem = findNearest(
      parse(path).name,
      list(folder)
        .filter((name) => !/\.mdx?$/i.test(name))
        .map((name) => parse(name).name),
    );
    const matches = list(folder).filter((name) => parse(name).name === stem);
    const match = findNearest(parse(path).base, matches) ?? matches.at(-1);
    return match === undefined ? undefined : join(folder, match);
  }

  return {
    list,
    isFile: (path) => stat(path)?.isFile() ?? false,
    isFolder: (path) => stat(path)?.isDirectory() ?? false,
    suggest,
  };
}

function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
