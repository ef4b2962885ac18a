import type { Page } from '@playwright/test';
import { hydrated, nextFrames, open, PHONE } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

const scrollOf = (page: Page) => page.evaluate(() => Math.round(scrollY));

async function scrollTo(page: Page, top: number) {
  await page.evaluate((top) => window.scrollTo(0, top), top);
  await nextFrames(page);
}

test('the app bar, its menus and the sidebar take the focus without moving the page', async ({
  page,
}) => {
  await open(page, 'scrolling/sections/');
  await scrollTo(page, 2000);
  for (const name of ['Open settings', 'Change language', 'Switch product or version']) {
    const button = page.getByRole('button', { name });
    const { x, y } = await button.boundingBox();
    await page.mouse.click(x + 10, y + 10);
    await expect(page.locator('.MuiModal-root')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(button).toBeFocused();
    await expect(page.locator('.MuiModal-root')).toHaveCount(0);
    expect(await scrollOf(page)).toBe(2000);
  }
  for (const key of ['Tab', 'Shift+Tab']) {
    for (let presses = 0; presses < 12; presses += 1) await page.keyboard.press(key);
  }
  expect(await scrollOf(page)).toBe(2000);
});

test('Back and Forward between headings return to where the reader was', async ({ page }) => {
  await open(page, 'scrolling/sections/');
  const toc = page.getByRole('navigation', { name: 'On this page' });
  const places = [];
  for (const name of ['One', 'Two']) {
    await toc.getByRole('link', { name }).click();
    await nextFrames(page);
    places.push((await scrollOf(page)) + 300);
    await scrollTo(page, places.at(-1));
  }
  async function expectPlace(hash: string, top: number) {
    await expect(page).toHaveURL(`scrolling/sections/#${hash}`);
    await expect(page.locator('h1')).toHaveText('Sections');
    await nextFrames(page);
    expect(await scrollOf(page)).toBe(top);
  }
  await page.goBack();
  await expectPlace('one', places[0]);
  await page.goForward();
  await expectPlace('two', places[1]);

  await page.locator('.vt-sidebar').getByRole('link', { name: 'Ten demos' }).click();
  await expect(page.locator('h1')).toHaveText('Ten demos');
  await page.goBack();
  await expectPlace('two', places[1]);
});

test('switching language keeps the section being read, whatever its id there', async ({ page }) => {
  await open(page, 'scrolling/translated/#one');
  await page.locator('#two').evaluate((heading) => heading.scrollIntoView());
  await scrollTo(page, (await scrollOf(page)) + 300);
  await page.getByRole('button', { name: 'Change language' }).press('Enter');
  await page.getByRole('menuitem', { name: '中文' }).click();
  await expect(page).toHaveURL(encodeURI('zh/scrolling/translated/#第二节'));
  await expect(page.getByRole('heading', { name: /^第二节/ })).toBeInViewport();

  await hydrated(page);
  await page.locator('#第一节').evaluate((heading) => heading.scrollIntoView());
  await page.getByRole('button', { name: '打开设置' }).press('Enter');
  await page.getByRole('button', { name: 'English' }).click();
  await expect(page).toHaveURL('scrolling/translated/#one');
});

test('the current page in the drawer closes it and goes to the top, with no reload', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(page, 'scrolling/sections/#two');
  await page.evaluate(() => (window.isSameDocument = true));
  await page.getByRole('button', { name: 'Open navigation' }).click();
  await page.locator('.vt-sidebar [aria-current=page]').click();
  await expect(page.locator('.vt-sidebar')).toBeHidden();
  await expect(page).toHaveURL('scrolling/sections/');
  expect(await scrollOf(page)).toBe(0);
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);

  await page.goBack();
  await expect(page.locator('#two')).toBeInViewport();
});
