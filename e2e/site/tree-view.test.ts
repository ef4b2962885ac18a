import { liveDemo, open } from '../support/page';
import { expect, siteTest as test } from '../support/test';

async function openDemo(page, path, name) {
  await open(page, `x/react-tree-view/${path}/`);
  return (await liveDemo(page, name)).locator('.vt-stage');
}

test('expanding one section closes the other', async ({ page }) => {
  const demo = await openDemo(page, 'simple-tree-view/expansion', 'OneSectionOpen');
  await demo.getByText('Stock').click();
  await expect(demo.getByText('Running low')).toBeVisible();
  await expect(demo.getByText('To pack')).toHaveCount(0);
});

test('a button takes the focus to a collapsed item', async ({ page }) => {
  const demo = await openDemo(page, 'simple-tree-view/focus', 'JumpToProblem');
  await demo.getByRole('button', { name: 'Show the missing field' }).click();
  await expect(
    demo.getByRole('treeitem', { name: 'Postcode (missing)', exact: true }),
  ).toBeFocused();
});

test('checking a closed folder selects the files in it', async ({ page }) => {
  const demo = await openDemo(page, 'rich-tree-view/selection', 'BackupPicker');
  await demo.getByRole('treeitem', { name: 'Catalog' }).locator('input').check();
  await expect(demo.getByRole('status')).toHaveText('6 of 10 files, 13.2 MB');
});

test('deleting a task leaves the focus on its neighbour', async ({ page }) => {
  const demo = await openDemo(page, 'rich-tree-view/focus', 'RemoveTask');
  await demo.getByText('Restock the shelves').click();
  await page.keyboard.press('Delete');
  await expect(demo.getByRole('treeitem')).toHaveCount(3);
  await expect(demo.getByRole('treeitem', { name: 'Sort the returns' })).toBeFocused();
});

test('a renamed list is stored', async ({ page }) => {
  const demo = await openDemo(page, 'rich-tree-view/editing', 'RenameLists');
  await demo.getByRole('button', { name: 'Rename the selected list' }).click();
  await demo.getByRole('textbox', { name: 'List name' }).fill('Winter hike');
  await page.keyboard.press('Enter');
  await expect(demo.getByRole('status')).toHaveText('Stored: Winter hike, Lake trip');
});

test('a name that is left blank stays as it was', async ({ page }) => {
  const demo = await openDemo(page, 'rich-tree-view/editing', 'RenameLists');
  for (const [text, key] of [
    ['', 'Tab'],
    ['  ', 'Tab'],
    ['', 'Enter'],
    ['  ', 'Enter'],
  ]) {
    await demo.getByRole('button', { name: 'Rename the selected list' }).click();
    await expect(demo.getByRole('textbox')).toHaveValue('Weekend hike');
    await demo.getByRole('textbox').fill(text);
    await page.keyboard.press(key);
    await expect(demo.getByRole('treeitem')).toHaveText(['Weekend hike', 'Lake trip']);
  }
  await expect(demo.getByRole('treeitem').first()).toBeFocused();
});

test('a folder loads its files when it is opened', async ({ page, expectErrors }) => {
  expectErrors(/Missing license key/);
  const demo = await openDemo(page, 'rich-tree-view/lazy-loading', 'LazyDrive');
  await demo.getByText('Finance').click();
  await expect(demo.getByText('budget.csv')).toBeVisible();
});
