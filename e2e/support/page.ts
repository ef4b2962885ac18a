import { expect, type Page } from '@playwright/test';
import axe from 'axe-core';
import { WCAG_22_AA } from '../../packages/docs-cli/src/check/browser/axe';

export const PHONE = { width: 360, height: 740 };

/** Waits until React has attached to the page's HTML. */
export async function hydrated(page: Page) {
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main') ?? {}).some((key) => key.startsWith('__reactProps')),
  );
  await nextFrames(page);
}

export async function open(page: Page, url: string) {
  await page.goto(url);
  await hydrated(page);
}

export function nextFrames(page: Page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/** Scrolls to a demo, and waits for it to run. */
export async function liveDemo(page: Page, name: string) {
  const demo = page.locator(`[data-demo="${name}"]`);
  await demo.scrollIntoViewIfNeeded();
  await expect(demo).toHaveAttribute('data-state', 'live');
  return demo;
}

export async function mountAllDemos(page: Page) {
  for (const frame of await page.locator('[data-state]:has(> .vt-stage)').all()) {
    await frame.scrollIntoViewIfNeeded();
    await expect(frame).not.toHaveAttribute('data-state', 'idle');
  }
}

/** Stores the reader's settings before any page loads. */
export function storeSettings(page: Page, stored: Record<string, string>) {
  return page.addInitScript((items) => Object.assign(localStorage, items), stored);
}

/** Holds back every script file until the returned function is called. */
export async function holdScripts(page: Page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', async (route) => {
    await released;
    await route.fallback();
  });
  return release;
}

export const readClipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** Violations of WCAG 2.2 AA, a line for each element. */
export async function findViolations(page: Page, exclude: string[] = []) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter(({ effect }) => effect.getComputedTiming().endTime !== Infinity)
        .map(({ finished }) => finished),
    ),
  );
  return page.evaluate(
    async ([runOnly, exclude]) => {
      const options = { runOnly, resultTypes: ['violations'], iframes: false };
      const { violations } = await window.axe.run({ exclude }, options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary}`),
      );
    },
    [WCAG_22_AA, exclude],
  );
}
