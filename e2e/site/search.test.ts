import { findViolations, open } from '../support/page';
import { expect, siteTest as test } from '../support/test';

async function search(page, from: string, query: string) {
  await open(page, from);
  await page.keyboard.press('/');
  await page.getByRole('combobox').fill(query);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/\d/);
  return page.getByRole('option').first();
}

test('finds a prop, and lands on its row', async ({ page }) => {
  const first = await search(page, 'x/introduction/', 'pageSizeOptions');
  await expect(first).toHaveAttribute('href', '/x/api/data-grid/data-grid/#prop-pageSizeOptions');
  await expect(first).toContainText('Also in DataGridPro, DataGridPremium');
  await expect(page.locator('[role=option][href$="#prop-pageSizeOptions"]')).toHaveCount(1);
  await first.click();
  await expect(page.locator('#prop-pageSizeOptions')).toBeInViewport();
});

test('leads from a question to its guide', async ({ page }) => {
  const first = await search(page, 'x/introduction/', 'datagrid pagination');
  await expect(first).toHaveAttribute('href', '/x/react-data-grid/pagination/');
  await page.getByRole('combobox').fill('time zone');
  await expect(first).toHaveAttribute('href', '/x/react-date-pickers/timezone/');
  await page.getByRole('combobox').fill('upgrade to v8');
  await expect(first).toHaveAttribute('href', /^\/x\/migration\/migration-.*-v7\/$/);
});

test('narrows to a product', async ({ page }) => {
  const first = await search(page, 'x/react-data-grid/', 'export');
  await expect(first).toHaveAttribute('href', '/x/react-data-grid/export/');
  await page.getByRole('dialog').getByRole('button', { name: 'Charts' }).click();
  await expect(first).toHaveAttribute('href', '/x/react-charts/export/');
  await expect(page.locator('[role=option][href*=data-grid]')).toHaveCount(0);
});

test('puts the reference first for the name of a component', async ({ page }) => {
  const first = await search(page, 'x/react-data-grid/', 'DatePicker');
  await expect(first).toHaveAttribute('href', '/x/api/date-pickers/date-picker/');

  await page.getByRole('option', { name: /^Show more/ }).click();
  await expect(page.getByRole('option').nth(20)).toBeAttached();
  expect(await findViolations(page)).toEqual([]);
});

test('puts the Chinese Installation page first for 安装', async ({ page }) => {
  const first = await search(page, 'zh/x/react-data-grid/', '安装');
  await expect(first).toHaveAttribute('href', '/zh/x/introduction/installation/');
});
