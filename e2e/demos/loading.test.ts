import { holdScripts, liveDemo, nextFrames, open, PHONE } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';
import { press, stageOf } from './testing/demo';

/** Does something to the script files that hold a text, such as a demo's. */
function onScriptWith(page, text: string, handle: (route) => Promise<unknown>) {
  return page.route('**/*.js', async (route) => {
    const body = await (await route.fetch()).text();
    await (body.includes(text) ? handle(route) : route.fallback());
  });
}

async function holdScriptWith(page, text: string) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await onScriptWith(page, text, (route) => released.then(() => route.fallback()));
  return release;
}

test.afterEach(({ page }) => page.unrouteAll({ behavior: 'ignoreErrors' }));

test('a demo that failed to load loads on a retry', async ({ page, expectErrors }) => {
  expectErrors(/ERR_FAILED/);
  let down = true;
  await onScriptWith(page, 'As tall as recorded', (route) =>
    down ? route.abort() : route.fallback(),
  );
  await open(page, 'demos/recorded/');
  const demo = page.locator('[data-demo]');
  await expect(demo).toContainText("Couldn't load this demo.");
  down = false;
  await press(demo, 'Try again');
  await expect(stageOf(demo)).toHaveText('As tall as recorded');
});

test('a source that starts open is in the HTML, at its final size', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('demos/editing/', { waitUntil: 'domcontentloaded' });
  await page.evaluate(() => document.fonts.ready);
  const source = page.locator('[data-demo="Typed"] .vt-demo-source');
  await expect(source).toContainText('enum Size');
  const { height } = await source.boundingBox();
  release();
  await liveDemo(page, 'Typed');
  expect((await source.boundingBox()).height).toBe(height);
});

test('a form or a link in a server render leads nowhere', async ({ page }) => {
  await holdScriptWith(page, 'hush');
  await open(page, 'demos/form/');
  const address = page.url();
  await page.evaluate(() => {
    window.departures = 0;
    navigation.addEventListener('navigate', () => (window.departures += 1));
  });
  await press(page.locator('.vt-static'), 'Send');
  await page.getByRole('link', { name: 'Stay' }).click();
  await nextFrames(page);
  expect(await page.evaluate(() => window.departures)).toBe(0);
  expect(page.url()).toBe(address);
});

for (const viewport of [PHONE, { width: 1440, height: 900 }]) {
  test(`after a navigation, a placeholder has its recorded height at ${viewport.width} px`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const release = await holdScriptWith(page, 'As tall as recorded');
    await open(page, 'demos/links/');
    await page.getByRole('link', { name: 'To the recorded demo' }).click();
    const stage = stageOf(page.locator('[data-file="content/demos/Recorded.tsx"]'));
    await expect(stage.locator('.vt-static')).toBeEmpty();
    const { height } = await stage.boundingBox();
    release();
    await liveDemo(page, 'Recorded');
    expect((await stage.boundingBox()).height).toBe(height);
  });
}

for (const anchoring of ['auto', 'none']) {
  test(`a demo that mounts above the reader moves nothing, with overflow-anchor: ${anchoring}`, async ({
    page,
  }) => {
    const release = await holdScriptWith(page, 'Taller than its placeholder');
    await open(page, 'scrolling/demos/');
    await page.addStyleTag({ content: `* { overflow-anchor: ${anchoring} }` });
    const last = page.locator('[data-demo]').last();
    await stageOf(last).evaluate((stage) =>
      scrollBy(0, stage.getBoundingClientRect().bottom - 120),
    );
    await nextFrames(page);
    const { y } = await page.locator('#last').boundingBox();
    release();
    await expect(last).toHaveAttribute('data-state', 'live');
    await nextFrames(page);
    expect(Math.abs((await page.locator('#last').boundingBox()).y - y)).toBeLessThan(2);
  });
}
