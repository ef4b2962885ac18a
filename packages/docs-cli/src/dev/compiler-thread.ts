// The thread that watches and compiles a site for `vitrine dev`. In the server's own, reading a
// library's types would hold up every hot update for seconds.
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import {
  BuildError,
  formatDiagnostics,
  openSite,
  type CompiledSite,
  type LiveSite,
} from '@vitrine/docs-content';
import { logError } from '../terminal/log.js';
import type { Activity, Message, Question } from './protocol.js';
import { createReporter } from './report-changes.js';
import { watchSite } from './watch-site.js';

/** The pages that nobody has opened wait until the reader and the author have been quiet this long. */
const QUIET_MS = 3000;

const root = existsSync(workerData) ? realpathSync(workerData) : workerData;
let isReadingApi = false;
const live = openSite({
  root,
  onApiProgress(progress) {
    isReadingApi = true;
    send({ type: 'progress', progress });
  },
});
const report = createReporter();
const send = (message: Message) => parentPort?.postMessage(message);
const sendSite = (site: CompiledSite, errors: Record<string, string> = {}) =>
  send({ type: 'site', site: { ...site, assets: [] }, errors });

let shown: Awaited<ReturnType<LiveSite['view']>> | undefined;
let queue = Promise.resolve();
let isBusy = false;
let readAhead: ReturnType<typeof setTimeout> | undefined;

function endProgress(): void {
  if (isReadingApi) send({ type: 'progress' });
  isReadingApi = false;
}

/** A mistake never ends the command: it shows, and the next save may mend it. */
function enqueue(work: () => Promise<unknown>): Promise<void> {
  return (queue = queue
    .then(work)
    .finally(endProgress)
    .then(
      () => {},
      (error: unknown) => {
        shown = undefined;
        if (error instanceof BuildError) {
          report(error.diagnostics, true);
          void watching.then((watcher) =>
            watcher.add(error.diagnostics.map(({ file }) => join(root, file))),
          );
        } else logError(error);
        send({ type: 'failure', text: error instanceof Error ? error.message : String(error) });
      },
    ));
}

async function show(): Promise<void> {
  const view = await live.view();
  if (view === shown) return;
  shown = view;
  const errors = view.diagnostics.filter(({ severity }) => severity === 'error');
  const places = new Set(errors.flatMap(({ pages = [''] }) => pages));
  const getText = (place: string) =>
    formatDiagnostics(errors.filter(({ pages = [''] }) => pages.includes(place)));
  sendSite(view.site, Object.fromEntries([...places].map((place) => [place, getText(place)])));
  report(view.diagnostics, view.isComplete);
  void watching.then((watcher) => watcher.add(view.site.dependencies));
}

function readAheadIn(delay: number): void {
  clearTimeout(readAhead);
  readAhead = undefined;
  if (isBusy) return;
  const timer = setTimeout(() => {
    void enqueue(async () => {
      if (!(await live.readAhead())) await show();
      else if (readAhead === timer) readAheadIn(0);
    });
  }, delay);
  readAhead = timer;
}

void enqueue(async () => sendSite(await live.readShell()));
const watching = queue.then(() =>
  watchSite(root, (changes) => {
    readAheadIn(QUIET_MS);
    void enqueue(() => live.invalidate(changes));
    void enqueue(show);
  }),
);
// Whatever is read from here on is watched.
void enqueue(() => watching.then(() => live.view()));
readAheadIn(2 * QUIET_MS);

async function answer({ id, path }: Question): Promise<void> {
  let asset: string | Uint8Array | undefined;
  await enqueue(async () => {
    if (!(await live.open(path))) asset = await live.readAsset(path);
    await show();
  });
  send({ type: 'answer', id, asset });
}

parentPort?.on('message', (message: Question | Activity) => {
  if ('path' in message) return void answer(message);
  ({ isBusy } = message);
  readAheadIn(QUIET_MS);
});
