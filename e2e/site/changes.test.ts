import { findViolations, open } from '../support/page';
import { expect, siteTest as test } from '../support/test';

const CHANGES = '/x/api/data-grid/changes-8-9-2/';

test('leads from the migration guide to what changed, and on to a row that is new', async ({
  page,
}) => {
  await open(page, 'x/migration/migration-data-grid-v7/');
  await page.locator('article').getByRole('link', { name: 'What changed in 8.9.2' }).click();
  for (const name of [
    'indeterminateCheckboxAction',
    'resetPageOnSortFilter',
    'rowPositionsDebounceMs',
    'unstable_rowSpanning',
  ]) {
    await expect(page.locator(`#removed-DataGrid-${name}`)).toContainText('Removed');
  }
  await expect(page.locator('#added-DataGrid-rowSpanning')).toContainText('Added');
  expect(await findViolations(page)).toEqual([]);
  await page.locator('#added-DataGrid-showToolbar a').click();
  await expect(page.locator('#prop-showToolbar')).toContainText('New in 8.9.2');
});

test('finds a removed prop by search', async ({ page }) => {
  await open(page, 'x/introduction/');
  await page.keyboard.press('/');
  await page.getByRole('combobox').fill('rowPositionsDebounceMs');
  await page
    .locator(`[role=option][href="${CHANGES}#removed-DataGrid-rowPositionsDebounceMs"]`)
    .click();
  await expect(page.locator('#removed-DataGrid-rowPositionsDebounceMs')).toBeInViewport();
});
