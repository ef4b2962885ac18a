import { findViolations, holdScripts, open, PHONE } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

test('has its rows in the HTML, and lands on one by its anchor', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('api/meter/#prop-size', { waitUntil: 'commit' });
  await expect(page.locator('#prop-size')).toContainText("'small' | 'medium' | 'large'");
  await expect(page.locator('#prop-size')).toBeInViewport();
  release();
});

test('filters the rows, and still follows a link to a hidden section', async ({ page }) => {
  await open(page, 'api/meter/');
  const field = page.getByRole('searchbox', { name: 'Filter Meter' });
  await field.fill('scale END');
  await expect(page.locator('.vt-api').getByRole('term')).toHaveText(['max']);
  await expect(page.locator('.vt-api').getByRole('status')).toHaveText('1 of 14');
  expect(await findViolations(page)).toEqual([]);

  await page.locator('.vt-toc').getByRole('link', { name: 'CSS classes' }).click();
  await expect(field).toHaveValue('');
  await expect(page.getByRole('heading', { name: 'CSS classes' })).toBeInViewport();
});

test('shows a filtered row that search leads to, though the address has its anchor', async ({
  page,
}) => {
  await open(page, 'api/meter/#prop-orientation');
  await page.getByRole('searchbox', { name: 'Filter Meter' }).fill('scale');
  await expect(page.locator('#prop-orientation')).toBeHidden();

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('orientation');
  await page.locator('[role="option"][href$="/api/meter/#prop-orientation"]').click();
  await expect(page.locator('#prop-orientation')).toBeInViewport();
});

test('reads on a phone, in Chinese, with the comments marked as English', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, 'zh/api/meter/');
  await expect(page.locator('#prop-value')).toContainText('必填');
  await expect(page.getByText('The amount that it shows.')).toHaveAttribute('lang', 'en');
  await expect(page.locator('.vt-notice')).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(await findViolations(page)).toEqual([]);

  await page.locator('#prop-marks').getByRole('link', { name: 'MeterMark' }).first().click();
  await expect(page).toHaveURL(/\/kit\/zh\/api\/meter-mark\/$/);
});

test("shows a guide's reference on tabs that share its navigation entry", async ({ page }) => {
  await open(page, 'api/usage/');
  const tabs = page.getByRole('navigation', { name: 'Guide and reference' });
  await tabs.getByRole('link', { name: 'Hooks API' }).click();
  await expect(page).toHaveURL(/\/kit\/api\/usage\/hooks-api\/$/);
  await expect(tabs.locator('[aria-current="page"]')).toHaveText('Hooks API');
  await expect(page.locator('#use-meter-parameter-max')).toContainText('Default: 100');
  await expect(page.locator('.vt-sidebar [aria-current="page"]')).toHaveText('Using a meter');
  expect(await findViolations(page)).toEqual([]);
});
