import { once } from 'node:events';
import { join, relative, sep } from 'node:path';
import { watch } from 'chokidar';

/** Editors save in several steps; this takes them as one. */
const SETTLE_MS = 25;

export interface SiteWatcher {
  /** Also watches files elsewhere, such as those that the config imports. */
  add(files: string[]): void;
  /** The pages edited since the last call, from the root. Nothing if any other change came too. */
  takeEditedPages(): string[] | undefined;
  close(): Promise<void>;
}

/** Calls `onChange` when a site's files change: never twice at once, and again if they change meanwhile. */
export async function watchSite(root: string, onChange: () => Promise<void>): Promise<SiteWatcher> {
  const outputs = [join(root, 'out')];
  const watcher = watch(root, {
    ignoreInitial: true,
    ignored: (path) =>
      outputs.includes(path) ||
      relative(root, path)
        .split(sep)
        .some((name) => name === 'node_modules' || /^\.[^.]/.test(name)),
  });

  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();
  let queued = false;
  function run() {
    if (queued) return;
    queued = true;
    queue = queue.then(() => {
      queued = false;
      return onChange();
    });
  }

  let editedPages: Set<string> | undefined = new Set();
  function takeEditedPages() {
    const taken = editedPages && [...editedPages];
    editedPages = new Set();
    return taken;
  }

  watcher.on('all', (event, path) => {
    const file = relative(root, path).replaceAll(sep, '/');
    if (event === 'change' && /^content\/.+\.md$/i.test(file)) editedPages?.add(file);
    else editedPages = undefined;
    clearTimeout(timer);
    timer = setTimeout(run, SETTLE_MS);
  });
  // A folder that cannot be read is the compiler's to report.
  watcher.on('error', () => {});
  await once(watcher, 'ready');
  return { add: (files) => void watcher.add(files), takeEditedPages, close: () => watcher.close() };
}
