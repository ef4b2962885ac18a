import { once } from 'node:events';
import { cp } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { findViolations, liveDemo, open } from '../support/page';
import { createTempSite } from '../support/temp-site';
import { BEACON_TO_STOPPED_SERVER, expect, test } from '../support/test';
import { build, serve } from '../support/vitrine';

const CONFIG = `export default {
  title: 'Kit',
  basePath: '/kit',
  languages: ['en', 'zh'],
  serviceWorker: { path: '/docs/sw.js', domains: ['localhost'] },
};`;

const contentOf = (deploy: string) => ({
  'content/docs/index.md': `# Start ${deploy}\n\n[To the demo](./demo.md) [To the rest](./rest.md#end)`,
  'content/docs/demo.md': `# Demo ${deploy}\n\n{{"demo": "Hello.tsx"}}`,
  'content/docs/rest.md': `# Rest ${deploy}\n\n## End`,
  'content/docs/Hello.tsx': `export default function Hello() {\n  return <output>Hello ${deploy}</output>;\n}\n`,
});

let site;
let server;
let port: string;
const at = (path: string, host = 'localhost') => `http://${host}:${port}/kit/${path}`;

async function goOffline() {
  await server?.stop();
  server = undefined;
}

async function deploy(name: string) {
  await goOffline();
  await cp(join(site.root, `deploy-${name}`), join(site.root, 'out'), { recursive: true });
  server = await serve('preview', site.root, { port });
  port = new URL(server.url).port;
}

/** Waits until the worker holds a file whose URL and text match. */
async function kept(page: Page, url: string, text = '') {
  const isKept = async ([url, text]) => {
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        if (!new RegExp(url).test(request.url)) continue;
        if ((await (await cache.match(request))?.text())?.includes(text)) return true;
      }
    }
    return false;
  };
  await expect.poll(() => page.evaluate(isKept, [url, text]).catch(() => false)).toBe(true);
}

/**
 * A request that comes just as the old worker makes way starts it again. Chromium then stops it once
 * it is idle, but not while a test is attached to it.
 */
async function untilTakeover(page: Page, hasHappened: () => unknown) {
  const wait = () => expect.poll(() => page.evaluate(hasHappened)).toBe(true);
  await wait().catch(async () => {
    const devTools = await page.context().newCDPSession(page);
    const activeId = new Promise<string>((resolve) =>
      devTools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
        const active = versions.find(({ status }) => status === 'activated');
        if (active) resolve(active.versionId);
      }),
    );
    await devTools.send('ServiceWorker.enable');
    await devTools.send('ServiceWorker.stopWorker', { versionId: await activeId });
    await wait();
  });
}

/** Has the browser look for a new worker, and waits until no newer one than the page's is left. */
async function newestWorkerInControl(page: Page) {
  const isNewest = async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing, waiting, active } = registration;
    return !installing && !waiting && active === navigator.serviceWorker.controller;
  };
  await untilTakeover(page, isNewest);
}

function countLoads(page: Page) {
  const loads: string[] = [];
  page.on('request', (request) => request.isNavigationRequest() && loads.push(request.url()));
  return loads;
}

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const countWorkers = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

test.describe.configure({ mode: 'default' });
test.use({ serviceWorkers: 'allow' });

test.beforeAll(async () => {
  test.setTimeout(600_000);
  site = await createTempSite({ 'vitrine.config.ts': CONFIG });
  for (const name of ['A', 'B']) {
    await site.write(contentOf(name));
    await build(site.root);
    await cp(join(site.root, 'out'), join(site.root, `deploy-${name}`), { recursive: true });
  }
});
test.beforeEach(async ({ expectErrors }) => {
  expectErrors(BEACON_TO_STOPPED_SERVER);
  await deploy('A');
});
test.afterEach(goOffline);
test.afterAll(() => site.remove());

test('the first page, and one reached by a link, open offline with demo, fonts and source', async ({
  page,
  context,
}) => {
  const loads = countLoads(page);
  await open(page, at('docs/'));
  await kept(page, '/kit/docs/$');
  await page.getByRole('link', { name: 'To the demo' }).click();
  await liveDemo(page, 'Hello');
  await kept(page, '/docs/demo/$');
  await kept(page, '\\.js$', 'Hello A');
  await kept(page, '/demos/.*json$', 'Hello A');
  await kept(page, 'woff2$');
  expect(loads).toEqual([at('docs/')]);
  expect(await page.evaluate(() => navigator.serviceWorker.controller.scriptURL)).toBe(
    at('docs/sw.js'),
  );

  await goOffline();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await open(page, at('docs/?from=mail'));
  await page.getByRole('link', { name: 'To the demo' }).click();
  await expect(title(page)).toHaveText('Demo A');
  await expect((await liveDemo(page, 'Hello')).locator('output')).toHaveText('Hello A');
});

test('a page that was not saved lists those that are, and opens once the network is back', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/status of 503/);
  for (const path of ['zh/docs/', 'docs/demo/', 'docs/']) {
    await open(page, at(path));
    await kept(page, `/kit/${path}$`);
  }
  await goOffline();
  await page.getByRole('link', { name: 'To the rest' }).click();
  await expect(title(page)).toHaveText('You are offline');
  await expect(page.getByRole('link')).toHaveText([
    'Start A /kit/docs/',
    'Demo A /kit/docs/demo/',
    'Start A /kit/zh/docs/',
  ]);
  expect(await findViolations(page)).toEqual([]);
  await page.getByRole('link', { name: 'Demo A' }).click();
  await expect(title(page)).toHaveText('Demo A');

  await page.goto(at('zh/docs/rest/'));
  await expect(title(page)).toHaveText('当前处于离线状态');
  await deploy('A');
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect(title(page)).toHaveText('Rest A');
});

test('menus that were never opened open offline', async ({ page, context, expectErrors }) => {
  // The search index is kept only as far as it has been used.
  expectErrors(/_vitrine\/search\//);
  await open(page, at('docs/'));
  const worker = await (await page.request.get(at('docs/sw.js'))).text();
  for (const script of JSON.parse(/"menuScripts":(\[.*?\])/.exec(worker)[1])) {
    await kept(page, script);
  }
  await goOffline();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await open(page, at('docs/'));
  for (const [name, role] of [
    ['Change language', 'menu'],
    ['Open settings', 'dialog'],
    ['Search', 'dialog'],
  ]) {
    await page.getByRole('button', { name }).click();
    await expect(page.getByRole(role)).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole(role)).toBeHidden();
  }
});

test('two tabs move to a new deploy, each once, and never mix it with the old', async ({
  page,
  context,
}) => {
  await open(page, at('docs/demo/'));
  await liveDemo(page, 'Hello');
  await kept(page, '/docs/demo/$');
  await kept(page, '\\.js$', 'Hello A');
  await open(page, at('docs/'));
  await kept(page, '/kit/docs/$');
  const other = await context.newPage();
  await open(other, at('docs/rest/'));
  await kept(other, '/docs/rest/$');
  // Every page of a headless browser has the focus.
  await other.evaluate(() => {
    document.hasFocus = () => {
      window.focusChecks = (window.focusChecks ?? 0) + 1;
      return window.focused;
    };
  });

  await deploy('B');
  const [loads, otherLoads] = [page, other].map(countLoads);
  await page.reload();
  await expect(title(page)).toHaveText('Start B');
  await untilTakeover(other, () => window.focusChecks > 3);
  await expect(title(other)).toHaveText('Rest A');
  await other.evaluate(() => (window.focused = true));
  await expect(title(other)).toHaveText('Rest B');
  await kept(page, '/kit/docs/$', 'Start B');
  await kept(page, '/docs/rest/$', 'Rest B');
  expect([loads.length, otherLoads.length]).toEqual([1, 1]);

  await goOffline();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await open(other, at('docs/rest/'));
  await expect(title(other)).toHaveText('Rest B');
  await page.getByRole('link', { name: 'To the demo' }).click();
  await expect(title(page)).toHaveText('Demo A');
  await expect((await liveDemo(page, 'Hello')).locator('output')).toHaveText('Hello A');

  await deploy('B');
  await open(page, at('docs/demo/'));
  await expect((await liveDemo(page, 'Hello')).locator('output')).toHaveText('Hello B');
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('a link in a tab left open across a deploy loads its target once', async ({ page }) => {
  await open(page, at('docs/'));
  await kept(page, '/kit/docs/$');
  await page.waitForLoadState('networkidle');
  await deploy('B');
  const loads = countLoads(page);
  await page.getByRole('link', { name: 'To the rest' }).click();
  await expect(title(page)).toHaveText('Rest B');
  await kept(page, '/docs/rest/$', 'Rest B');
  await newestWorkerInControl(page);
  // Longer than several checks for focus, any of which would reload.
  await page.evaluate(() => new Promise((done) => setTimeout(done, 500)));
  expect(loads).toEqual([at('docs/rest/')]);
});

test('a link followed across a deploy keeps its hash', async ({ page }) => {
  await open(page, at('docs/'));
  await kept(page, '/kit/docs/$');
  await page.waitForLoadState('networkidle');
  await deploy('B');
  await page.getByRole('link', { name: 'To the rest' }).click();
  await expect(title(page)).toHaveText('Rest B');
  await expect(page).toHaveURL(at('docs/rest/#end'));
});

test('each language has a worker, and they share a cache', async ({ page }) => {
  for (const path of ['docs/', 'zh/docs/']) {
    await open(page, at(path));
    await kept(page, `/kit/${path}$`);
  }
  expect(await countWorkers(page)).toBe(2);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  await goOffline();
  await open(page, at('zh/docs/'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
});

test("a host that is not the site's own gets no worker", async ({ page }) => {
  await open(page, at('docs/', '127.0.0.1'));
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
  await page.waitForLoadState('networkidle');
  expect(await countWorkers(page)).toBe(0);
});

test('the next app on the port is served untouched, and the worker leaves', async ({ page }) => {
  await open(page, at('docs/'));
  await kept(page, '/kit/docs/$');
  await page.evaluate(() => caches.open('another-app'));
  await goOffline();
  const app = createServer((_, response) => {
    response.writeHead(200, { 'content-type': 'text/html', 'server-timing': 'app;desc=other' });
    response.end('<h1>Another app</h1>');
  }).listen(Number(port), '127.0.0.1');
  await once(app, 'listening');
  try {
    const response = await page.goto(at('docs/'));
    expect(response.fromServiceWorker()).toBe(true);
    await expect(title(page)).toHaveText('Another app');
    const [timing] = await page.evaluate(() =>
      performance.getEntriesByType('navigation')[0].serverTiming.map(({ name }) => name),
    );
    expect(timing).toBe('app');
    await expect.poll(() => countWorkers(page)).toBe(0);
    expect(await page.evaluate(() => caches.keys())).toEqual(['another-app']);
  } finally {
    app.closeAllConnections();
    await once(app.close(), 'close');
  }
});
