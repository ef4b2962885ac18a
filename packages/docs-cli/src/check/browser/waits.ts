import type { Page } from 'playwright-core';
import type { Tab } from './watch-page.js';

/** A stream or a long poll never finishes. */
const LOADING_LIMIT_MS = 5000;

export async function hydrated(page: Page): Promise<void> {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main') ?? document.body).some((key) =>
      key.startsWith('__reactProps'),
    ),
  );
}

/** Waits until effects have run, and whatever they asked for has arrived and rendered. */
export async function settle({ page, isLoading }: Tab): Promise<void> {
  const deadline = Date.now() + LOADING_LIMIT_MS;
  let wasLoading: boolean;
  do {
    wasLoading = isLoading();
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  } while ((wasLoading || isLoading()) && Date.now() < deadline);
}

/**
 * Waits until the page stops changing, for a picture or a measurement. Nothing announces the end of
 * a debounced resize, and a live chart never ends, so this one wait is by the clock.
 */
export async function stillness(page: Page): Promise<void> {
  await page.evaluate(
    ({ quiet, limit }) =>
      new Promise<void>((resolve) => {
        let timer = setTimeout(finish, quiet);
        const observer = new MutationObserver(() => {
          clearTimeout(timer);
          timer = setTimeout(finish, quiet);
        });
        function finish() {
          observer.disconnect();
          resolve();
        }
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        setTimeout(finish, limit);
      }),
    { quiet: 300, limit: 2500 },
  );
}

/** Playwright's own timeouts do not cover a script that it runs in a page, which may be frozen. */
export async function within<Value>(limit: number, work: Promise<Value>): Promise<Value> {
  let timer: NodeJS.Timeout | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`No answer in ${limit / 1000} s.`)), limit);
  });
  try {
    return await Promise.race([work, timeout]);
  } finally {
    clearTimeout(timer);
  }
}
