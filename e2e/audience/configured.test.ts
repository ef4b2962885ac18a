import type { Page } from '@playwright/test';
import { findViolations, holdScripts, hydrated, open, PHONE, storeSettings } from '../support/page';
import { createTempSite } from '../support/temp-site';
import { expect, test } from '../support/test';
import { build, serve } from '../support/vitrine';
import { asStaticHost, layoutShift, settledShift } from './support';

const config = {
  title: 'Acme',
  url: 'https://acme.example',
  basePath: '/docs',
  ads: {
    source: { type: 'script', src: '/mock/ad', backersUrl: 'https://acme.example/backers' },
    house: [{ name: 'Acme Pro', description: 'More <b>parts</b>.', link: '/b/', img: '/ad.svg' }],
    options: {
      inlineShare: 0,
      displaySampleRate: 1,
      displayDelay: 0,
      pollInterval: 100,
      maxTries: 9999,
    },
  },
  analytics: {
    ga4: { measurementId: 'G-TEST', scriptUrl: 'http://localhost/mock/gtag' },
    beacon: { endpoint: '/mock/events' },
    webVitalsSampleRate: 1,
  },
  feedback: { endpoint: '/mock/feedback' },
};

let site;
let server;

// In one worker, so that the site is built once.
test.describe.configure({ mode: 'default' });

test.beforeAll(async () => {
  site = await createTempSite({
    'vitrine.config.ts': `export default ${JSON.stringify(config)};`,
    'vitrine.client.tsx': "export default { analyticsDestinations: () => import('./own') };",
    'own.ts': 'export default [{ send: (event) => (globalThis.own ??= []).push(event.name) }];',
    'public/ad.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 130 100"/>',
    'content/a.md': '# Page A\n\n## One\n\nText.\n\n## Two\n\n[Go to B](/b/)',
    'content/b.md': '---\ndisableAd: true\n---\n\n# Page B\n\nText.',
    'content/playground/index.md': '# Playground',
  });
  await build(site.root);
  server = await serve('preview', site.root);
});

test.afterAll(async () => {
  await server?.stop();
  await site?.remove();
});

const script = (body: string) => ({ contentType: 'text/javascript', body });

/** Answers for gtag, the beacon and the ad script, and returns what they were sent. */
async function mockServices(page: Page) {
  const seen = { gtag: 0, events: [], users: [] };
  await page.route('**/mock/ad', (route) => route.fulfill(script('')));
  await page.route('**/mock/gtag*', (route) => {
    seen.gtag += 1;
    return route.fulfill(script(''));
  });
  await page.route('**/mock/events', (route) => {
    const { events, user } = JSON.parse(route.request().postData());
    seen.events.push(...events);
    seen.users.push(user);
    return route.fulfill({ status: 204 });
  });
  return seen;
}

const carbon = (text: string, href = 'https://shop.example/') =>
  script(
    `document.getElementById('_carbonads_js').insertAdjacentHTML('afterend', ${JSON.stringify(
      `<div id="carbonads"><a class="carbon-img" href="${href}"><img src="/docs/ad.svg" alt="Ad" width="130" height="100"></a>` +
        `<a class="carbon-text" href="${href}">${text}</a></div>`,
    )})`,
  );
const feed = (description: string) => ({
  json: { ads: [{ statlink: '//shop.example/', company: 'Shop', description }, {}] },
});
const LONG = 'A very long line about a product. '.repeat(20);

const AD_CASES = [
  { name: 'a short script ad', state: 'script', reply: carbon('Short'), text: 'Short' },
  { name: 'a long script ad', state: 'script', reply: carbon(LONG), text: 'A very long' },
  { name: 'a late script ad', state: 'script', reply: carbon('Late'), text: 'Late', late: true },
  {
    name: 'a placeholder',
    state: 'house',
    reply: carbon('Back us', config.ads.source.backersUrl),
    text: 'Acme Pro',
  },
  { name: 'a blocked script', state: 'house', reply: script(''), text: 'Acme Pro' },
  { name: 'the appeal', state: 'appeal', reply: script(''), text: 'allow ads', appeal: 1 },
  { name: 'a short feed ad', state: 'feed', reply: feed('<i>Hi</i>'), text: '<i>Hi', type: 'feed' },
  { name: 'a long feed ad', state: 'feed', reply: feed(LONG), text: 'A very long', type: 'feed' },
  { name: 'a failed feed', state: 'blank', reply: { body: '{' }, text: '', type: 'feed' },
  { name: 'a crash', state: 'crashed', reply: {}, text: '', type: 'none' },
];

for (const { name, state, reply, text, late, appeal = 0, type } of AD_CASES) {
  test(`${name} moves nothing on a phone`, async ({ page, expectErrors }) => {
    if (state === 'crashed') expectErrors(/cannot use this `source`/);
    await page.setViewportSize(PHONE);
    await mockServices(page);
    // A site has one source: editing the config in its HTML saves a build for each of the others.
    await asStaticHost(page, (html) =>
      html
        .replace('inlineShare\\":0', `$&,\\"appealShare\\":${appeal}`)
        .replace('script\\",\\"src', type ? `${type}\\",\\"url` : '$&'),
    );
    const area = page.locator('.vt-ad');
    await page.route('**/mock/ad', async (route) => {
      await expect(area).toHaveAttribute('data-state', late ? 'house' : /./);
      await route.fulfill(reply);
    });
    const release = await holdScripts(page);
    await page.goto(`${server.url}a/`, { waitUntil: 'commit' });
    const before = await settledShift(page);
    const reserved = await area.boundingBox();
    release();

    await expect(area).toHaveAttribute('data-state', state);
    await expect(area).toContainText(text);
    await expect(page.locator('.vt-consent')).toBeVisible();
    await expect(page.getByText('Was this page helpful?')).toBeVisible();
    expect(reserved.height).toBe(142);
    expect(await area.boundingBox()).toEqual(reserved);
    expect((await layoutShift(page)) - before).toBe(0);
  });
}

test("Carbon's responsive format fits the area, on a phone and on a desktop", async ({ page }) => {
  // The format's own sizes: a padded frame that wraps, and a credit under it.
  const html = `<div id="carbonads"><div id="carbon-responsive"><style>
    #carbon-responsive { display: flex; flex-direction: column; gap: 1ex; font-size: 14px }
    #carbon-responsive .carbon-responsive-wrap { display: flex; flex-wrap: wrap; padding: 1em; gap: 1em; border: 1px solid }
    #carbon-responsive .carbon-text { flex: 1 1 20ch }
    </style><div class="carbon-responsive-wrap">
    <a class="carbon-img" href="/"><img src="/docs/ad.svg" alt="Ad" width="130" height="100"></a>
    <a class="carbon-text" href="/">Host your next project with us, and pay only for what it uses.</a>
    </div><a class="carbon-poweredby" href="/">ads via Carbon</a></div></div>`;
  await mockServices(page);
  await asStaticHost(page);
  await page.route('**/mock/ad', (route) =>
    route.fulfill(
      script(`document.currentScript.insertAdjacentHTML('afterend', ${JSON.stringify(html)})`),
    ),
  );
  await open(page, `${server.url}a/`);
  await expect(page.locator('.carbon-poweredby')).toBeVisible();
  const getOverflow = () =>
    page
      .locator('.vt-ad-network')
      .evaluate((box) => [box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth]);
  expect(await getOverflow()).toEqual([0, 0]);
  await page.setViewportSize(PHONE);
  expect(await getOverflow()).toEqual([0, 0]);
});

test('there is no ad area with disableAd, on a playground or on the 404 page', async () => {
  const hasArea = async (path: string) =>
    (await (await fetch(server.url + path)).text()).includes('class="vt-ad ');
  const paths = ['a/', 'b/', 'playground/', 'nowhere/'];
  expect(await Promise.all(paths.map(hasArea))).toEqual([true, false, false, false]);
});

const gtagViews = (page: Page) =>
  page.evaluate(() =>
    (window.dataLayer ?? [])
      .filter((command) => command[1] === 'page_view')
      .map((command) => [command[2].page_title, command[2].page_location]),
  );

test('nothing goes to gtag before consent, and then one page_view for each page', async ({
  page,
}) => {
  const seen = await mockServices(page);
  await asStaticHost(page);
  await open(page, `${server.url}a/`);
  const names = () => seen.events.map(({ name }) => name);
  await expect.poll(names).toEqual(expect.arrayContaining(['page_view', 'ad', 'TTFB']));
  expect(seen.gtag).toBe(0);
  expect(await page.evaluate(() => [window.dataLayer, window.own])).toEqual([undefined, undefined]);
  expect(await findViolations(page)).toEqual([]);

  const prompt = page.getByRole('region', { name: 'May we measure your visit?' });
  await prompt.getByRole('button', { name: 'Allow' }).press('Enter');
  await expect(prompt).toBeHidden();
  await expect(page.getByRole('main')).toBeFocused();
  await page.getByRole('link', { name: 'Two', exact: true }).last().click();
  await page.getByRole('link', { name: 'Go to B' }).click();
  await expect(page.getByRole('heading', { name: 'Page B' })).toBeVisible();
  await page.goBack();

  const a = ['Page A', 'https://acme.example/docs/a/'];
  const views = [a, ['Page B', 'https://acme.example/docs/b/'], a];
  await expect.poll(() => gtagViews(page)).toEqual(views);
  await page.getByRole('button', { name: 'Switch to dark mode' }).click();
  await expect.poll(() => seen.events.map(({ params }) => params.eventAction)).toContain('mode');
  expect(names().filter((name) => name === 'page_view')).toHaveLength(3);
  expect(await gtagViews(page)).toEqual(views);
  expect(await page.evaluate(() => window.own)).toContain('page_view');
  expect(seen.gtag).toBe(1);
  expect(seen.users[0]).toEqual({
    codeVariant: 'TS',
    codeStyling: 'system',
    userLanguage: 'en',
    devicePixelRatio: 1,
    colorSchemeOS: 'light',
    colorScheme: 'system',
  });
  expect(seen.users.at(-1).colorScheme).toBe('dark');
});

test('the settings withdraw consent, which lasts', async ({ page }) => {
  const seen = await mockServices(page);
  await asStaticHost(page);
  await open(page, `${server.url}b/`);
  await page.getByRole('button', { name: 'Allow' }).click();
  await expect.poll(() => seen.gtag).toBe(1);
  await page.getByRole('button', { name: 'Open settings' }).click();
  const row = page.getByRole('group', { name: 'Analytics cookies' });
  await expect(row.getByRole('button', { pressed: true })).toHaveText('Allow');
  await row.getByRole('button', { name: 'Decline' }).click();
  expect(await page.evaluate(() => window['ga-disable-G-TEST'])).toBe(true);

  await page.reload();
  await hydrated(page);
  await page.getByRole('button', { name: 'Open settings' }).click();
  await expect(row.getByRole('button', { pressed: true })).toHaveText('Decline');
  await expect(page.locator('.vt-consent')).toHaveCount(0);
  expect(seen.gtag).toBe(1);
});

test('Global Privacy Control is a no, whatever is stored', async ({ page }) => {
  const seen = await mockServices(page);
  await storeSettings(page, { 'vitrine-consent': 'granted' });
  await page.addInitScript(() => Object.assign(navigator, { globalPrivacyControl: true }));
  await open(page, `${server.url}b/`);
  await page.getByRole('button', { name: 'Open settings' }).click();
  await expect(page.getByText('your browser asks sites not to track you')).toBeVisible();
  expect(seen.gtag).toBe(0);
});

test('feedback goes to the configured endpoint, unless the server has its own', async ({
  page,
}) => {
  await mockServices(page);
  await page.route('**/mock/feedback', (route) => route.fulfill({ status: 204 }));
  async function rate() {
    await open(page, `${server.url}b/`);
    const sent = page.waitForRequest((request) => Boolean(request.postData()?.includes('rating')));
    await page.getByRole('button', { name: 'Yes' }).click();
    await expect(page.getByText('Feedback submitted')).toBeVisible();
    return new URL((await sent).url()).pathname;
  }
  expect(await rate()).toBe('/docs/_vitrine/receiver');
  await asStaticHost(page);
  expect(await rate()).toBe('/mock/feedback');
});
