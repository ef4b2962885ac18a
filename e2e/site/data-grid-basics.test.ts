import type { Locator, Page } from '@playwright/test';
import { liveDemo, open, readClipboard } from '../support/page';
import { expect, siteTest as test } from '../support/test';

async function openDemo(page: Page, slug: string, name: string) {
  await open(page, `x/react-data-grid/${slug}/`);
  return liveDemo(page, name);
}

const cells = (demo: Locator, field: string) =>
  demo.locator(`[role=gridcell][data-field=${field}]`);

test('an edited cell reaches the total, and a discarded edit does not', async ({ page }) => {
  const demo = await openDemo(page, 'editing', 'EditCells');
  const stock = cells(demo, 'stock').first();
  const editor = stock.getByRole('spinbutton');
  await expect(demo.getByText('822 units in stock')).toBeVisible();

  await stock.dblclick();
  await editor.fill('50');
  await editor.press('Enter');
  await expect(stock).toHaveText('50');
  await expect(demo.getByText('830 units in stock')).toBeVisible();

  await stock.dblclick();
  await editor.fill('7');
  await editor.press('Escape');
  await expect(stock).toHaveText('50');
});

test('a refused edit stays open until the server accepts it', async ({ page }) => {
  const demo = await openDemo(page, 'editing/persistence', 'SaveToServer');
  const name = cells(demo, 'name').first();
  const editor = name.getByRole('textbox');

  await name.dblclick();
  await editor.fill('');
  await editor.press('Enter');
  await expect(demo.getByRole('alert')).toHaveText('A product needs a name.');

  await editor.fill('  Summit tent ');
  await editor.press('Enter');
  await expect(demo.getByRole('alert')).toHaveText('Saved “Summit tent”.');
  await expect(name).toHaveText('Summit tent');
});

test('a button and a header change the same sort', async ({ page }) => {
  const demo = await openDemo(page, 'sorting', 'ControlledSort');
  const first = cells(demo, 'name').first();

  await demo.getByRole('button', { name: 'Cheapest' }).click();
  await expect(first).toHaveText('Dry bag');
  await demo.getByRole('columnheader', { name: 'Price' }).getByText('Price').click();
  await expect(first).toHaveText('Ridge tent');
});

test('selecting all rows and unticking one totals the rest', async ({ page }) => {
  const demo = await openDemo(page, 'row-selection', 'SelectedTotal');

  await demo.getByRole('checkbox', { name: 'Select all rows' }).click();
  await expect(demo.getByText('12 selected, $1,580 in all')).toBeVisible();
  await demo.getByRole('row', { name: 'Ridge tent' }).getByRole('checkbox').click();
  await expect(demo.getByText('11 selected, $1,231 in all')).toBeVisible();
});

test('the next page comes from the fake server', async ({ page }) => {
  const demo = await openDemo(page, 'pagination', 'ServerPages');
  await expect(cells(demo, 'id')).toHaveText(['1240', '1239', '1238', '1237', '1236']);

  await demo.getByRole('button', { name: 'Go to next page' }).click();
  await expect(cells(demo, 'id')).toHaveText(['1235', '1234', '1233', '1232', '1231']);
  await expect(demo.getByText('6–10 of 240')).toBeVisible();
});

test('Ctrl+C copies the selected row, though the pointer is on the toolbar', async ({ page }) => {
  await open(page, 'x/react-data-grid/quickstart/');
  const demo = await liveDemo(page, 'BasicGrid');
  await demo.getByRole('gridcell', { name: 'Down quilt' }).click();
  await demo.locator('.vt-demo-toolbar').hover();
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => readClipboard(page)).toBe('Down quilt\t8');
  await expect(demo.locator('.vt-copy')).not.toHaveAttribute('data-copied');
});
