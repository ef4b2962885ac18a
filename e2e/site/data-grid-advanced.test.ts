import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { liveDemo, open, PHONE } from '../support/page';
import { expect, siteTest as test } from '../support/test';

const MISSING_KEY = /Missing license key/;

async function openDemo(page: Page, slug: string, name: string) {
  await open(page, `x/react-data-grid/${slug}/`);
  return liveDemo(page, name);
}

const cells = (within: Locator, field: string) =>
  within.locator(`[role=gridcell][data-field="${field}"]`);
const row = (demo: Locator, id: string | number) => demo.locator(`[role=row][data-id="${id}"]`);

test('the inventory follows a corrected count and a reorder', async ({ page, expectErrors }) => {
  expectErrors(MISSING_KEY);
  const demo = await openDemo(page, 'demos/inventory', 'InventoryDashboard');
  const tent = row(demo, 1);
  await expect(demo.getByRole('button', { name: 'To reorder 4' })).toBeVisible();

  await cells(tent, 'stock').dblclick();
  await tent.getByRole('spinbutton').fill('3');
  await expect(tent.getByRole('spinbutton')).toHaveValue('3');
  await page.keyboard.press('Enter');
  await expect(cells(tent, 'status')).toHaveText('Low');
  await expect(cells(tent, 'value')).toHaveText('$1,047');
  await expect(demo.getByRole('button', { name: 'To reorder 5' })).toBeVisible();

  await demo.getByRole('button', { name: 'Reorder Ridge tent' }).click();
  await demo.getByRole('button', { name: 'Ordered 1' }).click();
  await expect(cells(demo, 'onOrder')).toHaveText(['57']);
});

test('booking a day off lowers the head count, and Enter frees it', async ({
  page,
  expectErrors,
}) => {
  expectErrors(MISSING_KEY);
  const demo = await openDemo(page, 'demos/time-off-calendar', 'TimeOffCalendar');
  const count = cells(row(demo, 'present'), '2025-07-01');
  const day = cells(row(demo, 1), '2025-07-01');
  await expect(day).toBeEmpty();
  const before = Number.parseInt(await count.innerText(), 10);

  await demo.getByRole('button', { name: 'Training' }).click();
  await day.click();
  await expect(day.getByRole('img', { name: 'Training' })).toBeVisible();
  await expect(count).toHaveText(String(before - 1));

  await page.keyboard.press('Enter');
  await expect(count).toHaveText(String(before));
});

test('a pivot is built step by step from six sales', async ({ page, expectErrors }) => {
  expectErrors(MISSING_KEY);
  const demo = await openDemo(page, 'pivoting-explained', 'PivotSteps');
  const harbor = demo.getByRole('row').filter({ hasText: 'Harbor' });
  await expect(harbor).toHaveCount(3);

  await demo.getByRole('button', { name: '1. Rows' }).click();
  await expect(harbor).toHaveCount(1);
  await demo.getByRole('button', { name: '2. Values' }).click();
  await expect(cells(harbor, 'units')).toHaveText('8');
  await demo.getByRole('button', { name: '3. Columns' }).click();
  await expect(harbor.locator('[data-field$=units]')).toHaveText(['5', '3']);
  await demo.getByRole('button', { name: 'List' }).click();
  await expect(cells(harbor, 'units')).toHaveText(['2', '5', '1']);
});

test('a failed page of server-side data loads on a retry', async ({ page }) => {
  const demo = await openDemo(page, 'server-side-data/recipes', 'RetryRequest');
  await expect(row(demo, 3000)).toBeVisible();

  await demo.getByRole('button', { name: 'Go to next page' }).click();
  await expect(demo.getByRole('alert')).toContainText('The fake server timed out.');
  await demo.getByRole('button', { name: 'Try again' }).click();
  await expect(row(demo, 2995)).toBeVisible();
  await expect(demo.getByText('6–10 of 2000')).toBeVisible();
});

test('the fake assistant filters the orders, and says when it cannot', async ({
  page,
  expectErrors,
}) => {
  expectErrors(MISSING_KEY);
  const demo = await openDemo(page, 'components/prompt-field', 'ToolbarPrompt');
  const prompt = demo.getByRole('textbox', { name: 'Ask the fake assistant' });

  await prompt.fill('largest orders from Japan');
  await prompt.press('Enter');
  await expect(demo.getByRole('columnheader', { name: 'Total' })).toHaveAttribute(
    'aria-sort',
    'descending',
  );
  await expect
    .poll(async () => new Set(await cells(demo, 'country').allInnerTexts()))
    .toEqual(new Set(['Japan']));

  await prompt.fill('write a poem');
  await demo.getByRole('button', { name: 'Send' }).click();
  await expect(demo.getByText('This fake knows only a few keywords')).toBeVisible();
});

test("the inventory's locations fit a phone", async ({ page, expectErrors }) => {
  expectErrors(MISSING_KEY);
  await page.setViewportSize(PHONE);
  const demo = await openDemo(page, 'demos/inventory', 'InventoryDashboard');
  await row(demo, 1).getByRole('button', { name: 'Expand' }).click();
  const bars = demo.getByRole('progressbar');
  await expect(bars).toHaveCount(3);
  for (const bar of await bars.all()) await expect(bar).toBeInViewport({ ratio: 1 });
});

test("the market board's CSV has plain figures", async ({ page, expectErrors }) => {
  expectErrors(MISSING_KEY);
  const demo = await openDemo(page, 'demos/real-time-data', 'MarketBoard');
  await demo.getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Download as CSV' }).click();
  const [head, ...lines] = (await readFile(await (await download).path(), 'utf8')).split('\r\n');
  expect(head).toBe('Company,Price,Change,Volume');
  expect(lines.length).toBeGreaterThan(10);
  for (const line of lines) expect(line).toMatch(/^[\w ]+,\$[\d.]+,[+-][\d.]+%,("[\d,]+"|\d+)$/);
});
