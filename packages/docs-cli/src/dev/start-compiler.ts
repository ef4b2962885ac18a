import { SHARE_ENV, Worker } from 'node:worker_threads';
import type { CompiledSite } from '@vitrine/docs-content';
import { createApiSteps } from '../terminal/api-progress.js';
import { logDone } from '../terminal/log.js';
import { createSteps } from '../terminal/progress.js';
import type { Activity, Message, Question } from './protocol.js';

export interface Compiler {
  /** The first thing that it sends: the site with no pages, or a rejection. */
  firstSite: Promise<CompiledSite>;
  /** Resolves with either. */
  started: Promise<unknown>;
  /** Compiles the page at a path, or gives the file that is served there. */
  ask(path: string): Promise<string | Uint8Array | undefined>;
  /** Holds back the compiler's reading ahead, until the function that it gives is called. */
  hold(): () => void;
}

interface Listeners {
  onSite(site: CompiledSite, errors: Record<string, string>): void;
  onFailure(text: string): void;
}

export function startCompiler(root: string, { onSite, onFailure }: Listeners): Compiler {
  const thread = new Worker(new URL('compiler-thread.js', import.meta.url), {
    workerData: root,
    env: SHARE_ENV,
  });
  const waiting = new Map<number, (asset?: string | Uint8Array) => void>();
  let lastId = 0;
  let holds = 0;
  const steps = createSteps();
  const api = createApiSteps(steps);
  const addHolds = (count: number) =>
    thread.postMessage({ isBusy: (holds += count) > 0 } satisfies Activity);

  const firstSite = new Promise<CompiledSite>((resolve, reject) => {
    thread.on('message', (message: Message) => {
      if (message.type === 'site') {
        resolve(message.site);
        onSite(message.site, message.errors);
      } else if (message.type === 'failure') {
        reject(new Error(message.text));
        onFailure(message.text);
      } else if (message.type === 'progress') {
        if (message.progress) return api.show(message.progress);
        api.finish();
        steps.end();
        logDone('The API reference is ready');
      } else {
        waiting.get(message.id)?.(message.asset);
        waiting.delete(message.id);
      }
    });
  });
  // A config or a plugin may call `process.exit`, which in a thread ends only that.
  thread.on('exit', (code) => process.exit(code));

  return {
    firstSite,
    started: firstSite.catch(() => {}),
    hold() {
      addHolds(1);
      return () => addHolds(-1);
    },
    ask: (path) =>
      new Promise((resolve) => {
        waiting.set((lastId += 1), resolve);
        thread.postMessage({ id: lastId, path } satisfies Question);
      }),
  };
}
