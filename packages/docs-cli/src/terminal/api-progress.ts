import type { ApiProgress } from '@vitrine/docs-content';
import { plural } from './log.js';
import type { Steps } from './progress.js';

const TITLES: Record<ApiProgress['step'], string> = {
  reading: 'Reading the types for the API reference',
  describing: 'Describing the exports',
};
/** The least time between two counts: on a terminal, where one replaces the other, and in a log. */
const EVERY_MS = { terminal: 100, log: 5000 };

export interface ApiSteps {
  show(progress: ApiProgress): void;
  /** Says whether anything was shown since the last call. */
  finish(): boolean;
}

/** Shows the reading of a library, which can take a minute, during which no timer runs. */
export function createApiSteps(steps: Steps): ApiSteps {
  let current: ApiProgress['step'] | undefined;
  let shownAt = 0;
  return {
    show({ step, done, total }) {
      const now = performance.now();
      const { isTTY } = process.stdout;
      if (step !== current) steps.start(TITLES[(current = step)]);
      else if (now - shownAt < (isTTY ? EVERY_MS.terminal : EVERY_MS.log)) return;
      else if (!isTTY) console.log(`  ${total ? `${done}/${total}` : plural(done, 'file')}`);
      else if (total) steps.progress(done, total);
      else steps.note(plural(done, 'file'));
      shownAt = now;
    },
    finish() {
      const wasShown = current !== undefined;
      current = undefined;
      return wasShown;
    },
  };
}
