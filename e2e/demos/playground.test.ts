import { findViolations, holdScripts, hydrated, open, PHONE } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';
import { press, stageOf } from './testing/demo';

const PAGE = 'demos/controls/';

test('is in the HTML, loads when near, and moves nothing', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto(PAGE, { waitUntil: 'commit' });
  const [toggle, meter] = [page.locator('#Toggle'), page.locator('#Meter')];
  await expect(meter.getByRole('slider', { name: 'value' })).toHaveValue('40');
  await expect(stageOf(toggle)).toHaveText('Favourite*');
  const before = [await toggle.boundingBox(), await meter.boundingBox()];

  release();
  await expect(toggle).toHaveAttribute('data-state', 'live');
  expect([await toggle.boundingBox(), await meter.boundingBox()]).toEqual(before);
  await expect(meter).toHaveAttribute('data-state', 'idle');
  await meter.scrollIntoViewIfNeeded();
  await expect(meter).toHaveAttribute('data-state', 'live');

  const nested = page.locator('#Meter-1');
  await page.locator('.vt-jsx').evaluate((part) => part.scrollIntoView());
  await expect(nested).toHaveAttribute('data-state', 'live');
  await nested.getByRole('spinbutton').fill('20');
  await expect(nested.locator('meter')).toHaveAttribute('max', '20');
});

test('works by keyboard, and its state outlasts a reload and a visit to another page', async ({
  page,
}) => {
  await open(page, PAGE);
  const toggle = page.locator('#Toggle');
  await expect(toggle).toHaveAttribute('data-state', 'live');
  await stageOf(toggle).getByRole('button').press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Hi "you"');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowLeft');

  const code = 'label={"Hi \\"you\\""} tone="loud" stars={1} checked />';
  await expect(toggle.locator('pre')).toContainText(code);
  await expect(toggle.getByRole('log')).toHaveText('onChange(true)');
  await expect(page).toHaveURL(/Toggle\.tone=loud/);
  expect(await findViolations(page)).toEqual([]);

  await page.reload();
  await expect(stageOf(toggle)).toHaveText('HI "YOU"*');
  await page.locator('.vt-sidebar a[href$="/demos/editing/"]').click();
  await expect(toggle).toHaveCount(0);
  expect(new URL(page.url()).search).toBe('');
  await page.goBack();
  await expect(stageOf(toggle)).toHaveText('HI "YOU"*');
  await press(toggle, 'Reset');
  await expect(page).toHaveURL(/controls\/$/);
});

test('fits a phone, in Chinese, and recovers from a link that crashes it', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/Invalid count/);
  await page.setViewportSize(PHONE);
  await page.goto(`zh/${PAGE}?Toggle.stars=-1`);
  await hydrated(page);
  const toggle = page.locator('#Toggle');
  await expect(toggle.getByRole('alert')).toContainText('Invalid count');
  await press(toggle, '重置');
  await expect(stageOf(toggle)).toHaveText('Favourite*');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(await findViolations(page)).toEqual([]);
});
