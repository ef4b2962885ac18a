import { PHONE } from '../support/page';
import { expect, siteTest as test } from '../support/test';

test.use({ javaScriptEnabled: false });

test('without scripts, a reader follows the redirect, the sidebar and the language link', async ({
  page,
}) => {
  await page.goto('./');
  await expect(page).toHaveURL('x/introduction/');
  const sidebar = page.getByRole('navigation', { name: 'Documentation' });
  await page.getByRole('link', { name: 'Get started' }).click();
  await sidebar.getByRole('link', { name: 'Tree View', exact: true }).click();
  await expect(page).toHaveURL('x/react-tree-view/');
  await sidebar.getByRole('link', { name: 'Quickstart' }).click();

  await expect(page.getByText('pnpm add @mui/x-tree-view')).toBeVisible();
  await expect(page.getByRole('treeitem').first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Open settings' })).toBeHidden();
  await expect(page.getByRole('button', { name: 'Copy code' })).toHaveCount(0);
  await expect(page.locator('.vt-pre .k').first()).toHaveCSS('color', 'rgb(154, 42, 124)');

  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL('zh/x/react-tree-view/quickstart/');
});

test('without scripts, a phone still opens the navigation, and follows the system mode', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.goto('x/introduction/installation/');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(12, 17, 16)');
  await page.getByRole('button', { name: 'Open navigation' }).click();
  await page.locator('.vt-sidebar').getByRole('link', { name: 'Licensing' }).click();
  await expect(page).toHaveURL('x/introduction/licensing/');
});
