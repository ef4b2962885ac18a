import { join } from 'node:path';
import type { KnownFinding } from '@vitrine/docs-content/config';
import { decodePath } from '@vitrine/docs-core';
import type { CheckOptions } from '../options.js';
import { findViolations } from './axe.js';
import type { Problem } from './finding.js';
import { mountFrame, readCrashes, readHeights } from './frames.js';
import { DESKTOP, PHONE } from './launch.js';
import type { Visit } from './plan.js';
import { hydrated, settle, stillness, within } from './waits.js';
import type { Tab } from './watch-page.js';

export interface Settings extends Pick<CheckOptions, 'mode' | 'screenshots' | 'recordHeights'> {
  origin: string;
  known: KnownFinding[];
  /** The longest that one step may take, in milliseconds. It is only there to end a hang. */
  limit: number;
}

export interface Outcome {
  visit: Visit;
  problems: Problem[];
  /** By entry file: on a phone, then on a desktop. */
  heights: [file: string, heights: [number, number]][];
}

/** `/zh/guide/rows/` gives `zh_guide_rows.png`, or `zh_guide_rows.css.dark.png`. */
function nameScreenshot({ page, styling }: Visit, mode: Settings['mode']): string {
  const name = decodePath(page.href).split('/').filter(Boolean).join('_') || 'index';
  return [name, styling, mode === 'dark' && mode, 'png'].filter(Boolean).join('.');
}

async function measure({ page }: Tab, { targets }: Visit): Promise<Outcome['heights']> {
  const onDesktop = await readHeights(page);
  await page.setViewportSize(PHONE);
  await stillness(page);
  const onPhone = await readHeights(page);
  await page.setViewportSize(DESKTOP);
  return targets.flatMap(({ frame, file }): Outcome['heights'] => {
    const [phone, desktop] = [onPhone[frame], onDesktop[frame]];
    return phone === undefined || desktop === undefined ? [] : [[file, [phone, desktop]]];
  });
}

/** Loads a page and mounts its demos one by one. After a `page` problem, the tab is of no more use. */
export async function visitPage(tab: Tab, visit: Visit, settings: Settings): Promise<Outcome> {
  const { page } = tab;
  const { origin, limit, screenshots, recordHeights } = settings;
  const problems: Problem[] = [];
  let heights: Outcome['heights'] = [];
  let frame: number | undefined;

  async function load() {
    const value = visit.styling ?? 'system';
    await page.context().addCookies([{ name: 'codeStyling', value, url: origin }]);
    tab.reportTo((problem) => problems.push({ ...problem, frame }));
    const response = await page.goto(origin + visit.page.href, { waitUntil: 'domcontentloaded' });
    if (!response?.ok()) throw new Error(`The server answered with status ${response?.status()}.`);
    await hydrated(page);
    await settle(tab);
  }

  async function inspect() {
    if (screenshots || recordHeights) await stillness(page);
    problems.push(...(await findViolations(page, visit, settings.known)));
    // Last, so that a demo which crashes a moment after it mounts is seen too.
    for (const [index, message] of (await readCrashes(page)).entries()) {
      if (message) problems.push({ kind: 'crash', message, frame: index });
    }
    // A full-page picture resizes the window, to nothing at first, and demos may complain of that.
    if (screenshots) {
      tab.reportTo(() => {});
      const path = join(screenshots, nameScreenshot(visit, settings.mode));
      await page.screenshot({ path, fullPage: true });
    }
    if (recordHeights && visit.targets.length > 0) heights = await measure(tab, visit);
  }

  try {
    await within(limit, load());
    for (const target of visit.targets) {
      frame = target.frame;
      if (await within(limit, mountFrame(page, frame))) await within(limit, settle(tab));
    }
    frame = undefined;
    await within(limit, inspect());
  } catch (error) {
    const cause = (error as Error).message.split('\n')[0]?.replace(/^page\.\w+: (Error: )?/, '');
    problems.push({ kind: 'page', message: `The page could not be checked. ${cause}`, frame });
  }
  return { visit, problems: [...problems], heights };
}
