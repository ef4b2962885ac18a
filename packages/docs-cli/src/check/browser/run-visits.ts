import { availableParallelism } from 'node:os';
import type { Browser } from 'playwright-core';
import { createContext, launch } from './launch.js';
import type { Visit } from './plan.js';
import { visitPage, type Outcome, type Settings } from './visit-page.js';
import { watchPage, type Tab } from './watch-page.js';

/** Only a browser can tell whether a selector is one. */
async function checkSelectors(browser: Browser, { known }: Settings) {
  const selectors = known.flatMap((entry) => ('selector' in entry ? entry.selector : []));
  if (selectors.length === 0) return;
  const page = await browser.newPage();
  const invalid = await page.evaluate(
    (list) => list.find((selector) => !CSS.supports(`selector(:not(${selector}))`)),
    selectors,
  );
  await page.close();
  if (invalid) throw new Error(`"${invalid}" in check.known is not a CSS selector. Correct it.`);
}

/** Makes the visits side by side, and gives their outcomes in the order of the visits. */
export async function runVisits(
  visits: Visit[],
  settings: Settings & { workers?: number },
  onProgress?: (done: number, total: number) => void,
): Promise<Outcome[]> {
  const browser = await launch(settings.origin);
  const outcomes: Outcome[] = [];
  const queue = visits.entries();
  let done = 0;

  async function work() {
    // One for each worker, since the styling is a cookie and tabs tell each other of settings.
    const context = await createContext(browser, settings.mode);
    context.setDefaultTimeout(0);
    let tab: Tab | undefined;
    for (const [index, visit] of queue) {
      tab ??= watchPage(await context.newPage(), settings.origin);
      const outcome = await visitPage(tab, visit, settings);
      if (outcome.problems.some(({ kind }) => kind === 'page')) {
        await tab.page.close();
        tab = undefined;
      }
      outcomes[index] = outcome;
      done += 1;
      onProgress?.(done, visits.length);
    }
  }

  try {
    await checkSelectors(browser, settings);
    onProgress?.(0, visits.length);
    const workers = settings.workers ?? Math.min(Math.max(availableParallelism(), 2), 8);
    await Promise.all(Array.from({ length: Math.min(workers, visits.length) }, work));
    return outcomes;
  } finally {
    await browser.close();
  }
}
