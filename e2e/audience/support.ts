import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { nextFrames } from '../support/page';
import { closePages, test as base } from '../support/test';
import { FIXTURE, serve, vitrine } from '../support/vitrine';

/** Tests with a preview of the fixture site, and a data folder, to themselves. */
export const receiverTest = base.extend({
  preview: async ({ context }, provide) => {
    const data = await mkdtemp(join(tmpdir(), 'vitrine-data-'));
    const options = { cwd: FIXTURE, env: { VITRINE_DATA: data } };
    const server = await serve('preview', FIXTURE, options);
    const report = async (...args: string[]) =>
      (await vitrine(['report', ...args], options)).output;
    await provide({ ...server, data, report, receiver: `${server.url}_vitrine/receiver` });
    await closePages(context);
    await server.stop();
    await rm(data, { recursive: true, force: true });
  },
});

/** Serves pages as a static host would, with no announcement. `edit` changes their HTML. */
export function asStaticHost(page: Page, edit = (html: string) => html) {
  return page.route(/\/$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: 'text/html', body: edit(await response.text()) });
  });
}

/** The sum of every layout shift since the page began to load, with or without input. */
export async function layoutShift(page: Page) {
  await nextFrames(page);
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
}

/** Waits out the one shift that is not ours to prevent: a web font that replaces its fallback. */
export async function settledShift(page: Page) {
  await page.locator('.vt-site-foot').waitFor();
  await page.evaluate(() => document.fonts.ready);
  return layoutShift(page);
}
