import { once } from 'node:events';
import type { Stats } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { watch } from 'chokidar';

/** Editors save in several steps; this takes them as one. */
const SETTLE_MS = 25;

export interface Change {
  path: string;
  /** Whether it was a file before, and still is. */
  edited: boolean;
}

export interface SiteWatcher {
  /** Also watches files and folders elsewhere or hidden, such as those that the config imports. */
  add(files: string[]): void;
  close(): Promise<void>;
}

/** Calls `onChange` when a site's files change. */
export async function watchSite(
  root: string,
  onChange: (changes: Change[]) => void,
): Promise<SiteWatcher> {
  const isIgnored = (path: string) =>
    `${path}${sep}`.startsWith(join(root, 'out', sep)) ||
    relative(root, path)
      .split(sep)
      .some((name) => name === 'node_modules' || name.startsWith('.'));
  const folder = watch(root, { ignoreInitial: true, ignored: isIgnored });
  // Apart, as the first would ignore these by their names.
  const added = new Set<string>();
  // In a folder where stories may appear, these hold none.
  const isSkipped = (path: string, stats?: Stats) =>
    !added.has(path) &&
    !!stats?.isDirectory() &&
    (/^(node_modules$|\.)/.test(basename(path)) || path === root);
  const others = watch([], { ignoreInitial: true, ignored: isSkipped });

  let timer: ReturnType<typeof setTimeout> | undefined;
  const changes: Change[] = [];
  for (const watcher of [folder, others]) {
    watcher.on('all', (event, path) => {
      changes.push({ path, edited: event === 'change' });
      clearTimeout(timer);
      timer = setTimeout(() => onChange(changes.splice(0)), SETTLE_MS);
    });
    // A folder that cannot be read is the compiler's to report.
    watcher.on('error', () => {});
  }
  await once(folder, 'ready');

  return {
    add(files) {
      for (const file of files.filter((each) => !added.has(each) && isIgnored(each))) {
        added.add(file);
        others.add(file);
      }
    },
    close: async () => void (await Promise.all([folder.close(), others.close()])),
  };
}
