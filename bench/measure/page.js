import axe from 'axe-core';
import { medianOf } from './median.js';
import { visit } from './phone.js';
import { serve } from './serve.js';

const RUNS = 3;
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function findViolatedRules(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.map(({ id }) => id);
  }, WCAG_22_AA);
}

/** Response bodies as sent, in kB of 1,000 bytes. Inline scripts and styles count as HTML. */
export function countBytes(log) {
  const requests = [...log.values()];
  const kB = (test) => requests.filter(test).reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  return {
    htmlKB: kB(({ kind, prefetch }) => kind === 'html' && !prefetch),
    jsKB: kB(({ kind, prefetch }) => kind === 'js' && !prefetch),
    totalKB: kB(() => true),
    requests: requests.length,
  };
}

/** What one page of a static site costs a first-time visitor on a slow phone. */
export async function measurePage(browser, folder, path) {
  const server = await serve(folder);
  try {
    const url = server.origin + path;
    // This load also warms the server.
    const violatedRules = await visit(browser, url, { throttle: false }, findViolatedRules);
    const medians = await medianOf(RUNS, async () => {
      server.log.clear();
      const vitals = await visit(browser, url, {}, (page) => page.evaluate('readVitals()'));
      return { ...vitals, ...countBytes(server.log) };
    });
    return { ...medians, violatedRules };
  } finally {
    server.close();
  }
}
