import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { observeVitals } from './vitals.js';

const DEVICE = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
};
const CPU_SLOWDOWN = 4;
// Chrome DevTools' "Slow 4G" preset: ms added to each request, and bytes a second.
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 180_000,
  uploadThroughput: 84_375,
};
/** No network activity for this long counts as idle. */
const QUIET_MS = 2000;
const TIMEOUT_MS = 120_000;

export function launchBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROME_PATH,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  });
}

/** Gives a function that waits until both the network and the main thread are idle. */
function watchActivity(page) {
  // Playwright's own "networkidle" can fire during a slow hydration, before the requests that follow it.
  const pending = new Set();
  let lastActivity = Date.now();
  page.on('request', (request) => pending.add(request));
  for (const event of ['requestfinished', 'requestfailed']) {
    page.on(event, (request) => {
      pending.delete(request);
      lastActivity = Date.now();
    });
  }
  return async () => {
    const deadline = Date.now() + TIMEOUT_MS;
    do {
      if (Date.now() > deadline) throw new Error(`${page.url()} never came to rest.`);
      await page.evaluate(
        () => new Promise((done) => requestIdleCallback(() => done(), { timeout: 10_000 })),
      );
      await sleep(500);
    } while (pending.size > 0 || Date.now() - lastActivity < QUIET_MS);
  };
}

/** Opens `url` on a phone with an empty cache, waits until it is idle, and gives `read(page, idle)`. */
export async function visit(browser, url, { throttle = true }, read) {
  const context = await browser.newContext({ ...DEVICE, serviceWorkers: 'block' });
  try {
    const { origin } = new URL(url);
    await context.route(
      (target) => target.origin !== origin,
      (route) => route.abort(),
    );
    const page = await context.newPage();
    page.setDefaultTimeout(TIMEOUT_MS);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.addInitScript(observeVitals);
    if (throttle) {
      const cdp = await context.newCDPSession(page);
      await cdp.send('Network.enable');
      await cdp.send('Network.emulateNetworkConditions', SLOW_4G);
      await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    }
    const idle = watchActivity(page);
    const response = await page.goto(url);
    if (!response.ok()) throw new Error(`${url} answered ${response.status()}.`);
    await idle();
    // A page that crashed does less work, and would look fast.
    if (errors.length > 0) throw new Error(`${url} threw: ${errors.join('\n')}`);
    return await read(page, idle);
  } finally {
    await context.close();
  }
}
