import { chromium, type Browser, type BrowserContext, type ViewportSize } from 'playwright-core';
import { requireChromium } from './find-chromium.js';
import { holdDemos } from './hold-demos.js';

export const DESKTOP: ViewportSize = { width: 1440, height: 900 };
export const PHONE: ViewportSize = { width: 390, height: 844 };

/** A browser that can reach one host only. */
export function launch(origin: string): Promise<Browser> {
  const host = new URL(origin).hostname.replace(/^\[|\]$/g, '');
  return chromium.launch({
    executablePath: requireChromium(),
    args: [
      // Intercepting requests would block as well, but it turns off the cache, which pages share.
      `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${host}`,
      '--no-proxy-server',
      '--disable-quic',
    ],
  });
}

export async function createContext(
  browser: Browser,
  colorScheme: 'light' | 'dark',
): Promise<BrowserContext> {
  const context = await browser.newContext({
    viewport: DESKTOP,
    colorScheme,
    // Half-faded text fails a contrast test that its final state passes.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await context.addInitScript(holdDemos);
  return context;
}
