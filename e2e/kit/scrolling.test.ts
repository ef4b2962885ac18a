import { nextFrames, open, PHONE } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

/** The app bar's 60 px, and a gap. */
const LANDING = 80;
const topOf = (page, id) => async () =>
  Math.round((await page.locator(`[id="${id}"]`).boundingBox()).y);

for (const [device, viewport] of [
  ['desktop', { width: 1440, height: 900 }],
  ['phone', PHONE],
]) {
  test(`a hash lands below the app bar, by link and by direct load, on a ${device}`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await open(page, 'scrolling/sections/#two');
    await expect.poll(topOf(page, 'two')).toBe(LANDING);

    await open(page, './');
    await page.getByRole('link', { name: 'The second section' }).click();
    await expect.poll(topOf(page, 'two')).toBe(LANDING);
  });
}

test('Chinese headings scroll, encoded or not, with or without the final slash', async ({
  page,
}) => {
  for (const [url, id] of [
    ['指南/columns/#sorting', 'sorting'],
    [encodeURI('zh/指南/columns/#列宽'), '列宽'],
    [encodeURI('指南/columns#列宽'), '列宽'],
  ]) {
    await open(page, url);
    await expect.poll(topOf(page, id)).toBe(LANDING);
  }
  await expect(page.locator('#sorting')).toHaveText('排序');
});

for (const arrival of ['direct load', 'link']) {
  test(`a heading under ten slow demos stays where it landed, by ${arrival}`, async ({ page }) => {
    // As in a browser that has no scroll anchoring of its own.
    await page.addInitScript(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('* { overflow-anchor: none }');
      document.adoptedStyleSheets = [sheet];
    });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/*.js', async (route) => {
      const response = await route.fetch();
      if ((await response.text()).includes('Taller than its placeholder')) await released;
      await route.fulfill({ response });
    });

    await open(page, arrival === 'link' ? './' : 'scrolling/demos/#last');
    if (arrival === 'link') await page.getByRole('link', { name: 'Below the demos' }).click();
    await expect.poll(topOf(page, 'last')).toBe(LANDING);

    release();
    await expect(page.locator('[data-demo]').last()).toHaveAttribute('data-state', 'live');
    await nextFrames(page);
    expect(await topOf(page, 'last')()).toBe(LANDING);
    await expect(page.locator('[data-demo]').first()).toHaveAttribute('data-state', 'idle');
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
}

test('the table of contents marks nothing at the top, then what is read or clicked', async ({
  page,
}) => {
  await open(page, 'scrolling/sections/');
  const toc = page.getByRole('navigation', { name: 'On this page' });
  const marked = toc.locator('[aria-current]');
  await expect(marked).toHaveCount(0);

  for (const name of ['Last', 'Nearly last', 'One']) {
    await toc.getByRole('link', { name, exact: true }).click();
    await expect(marked).toHaveText(name);
  }
  await page.mouse.move(700, 400);
  await page.mouse.wheel(0, 1600);
  await expect(marked).toHaveText('Two');

  await page.getByRole('button', { name: 'Scroll back to top' }).click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await expect(marked).toHaveCount(0);
  await expect(page.getByRole('main')).toBeFocused();
});

test('a link to another page starts at its top', async ({ page }) => {
  await open(page, 'scrolling/sections/#last');
  await page.locator('a[rel=prev]').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Restless');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
