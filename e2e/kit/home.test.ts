import { findViolations, holdScripts, hydrated, liveDemo, open, PHONE } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

test('a home page has the full width, and its links lead to the docs on any screen', async ({
  page,
}) => {
  await open(page, 'welcome/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Parts for every kit');
  await liveDemo(page, 'Typed');
  const others = '.vt-sidebar, .vt-toc, .vt-toc-inline, .vt-breadcrumb, .vt-feedback';
  await expect(page.locator(others).filter({ visible: true })).toHaveCount(0);
  expect((await page.getByRole('main').boundingBox()).width).toBeGreaterThan(1400);
  expect(await findViolations(page)).toEqual([]);

  await page.getByRole('link', { name: 'Begin' }).click();
  await expect(page.locator('.vt-sidebar')).toBeVisible();
  await expect(page.getByRole('banner').locator('[aria-current]')).toHaveText('Handbook');

  await page.setViewportSize(PHONE);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Start here' }).click();
  await expect(page).toHaveURL('welcome/');
  expect(await page.locator('html').evaluate((root) => root.scrollWidth)).toBe(PHONE.width);
  await page.getByRole('button', { name: 'Open navigation' }).click();
  await page.getByRole('link', { name: 'Handbook' }).click();
  await expect(page).toHaveURL('guide/');
});

test('a closed announcement is gone before the first paint, until there is a new one', async ({
  page,
}) => {
  const announcement = page.getByRole('complementary', { name: 'Announcement' });
  const getTop = async () => (await page.getByRole('banner').boundingBox()).y;
  await open(page, 'guide/prose/');
  expect(await getTop()).toBeGreaterThan(0);
  await announcement.getByRole('button', { name: 'Close announcement' }).click();
  await expect(announcement).toBeHidden();

  const release = await holdScripts(page);
  await page.goto('zh/guide/prose/', { waitUntil: 'commit' });
  await expect(page.getByRole('main')).toBeVisible();
  expect(await getTop()).toBe(0);
  release();
  await hydrated(page);
  expect(await getTop()).toBe(0);

  await page.evaluate(() => (localStorage['vitrine-choice:announcement/kit'] = 'v1:earlier'));
  await open(page, 'guide/prose/');
  await expect(announcement).toBeVisible();
});
