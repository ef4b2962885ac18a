import {
  findViolations,
  holdScripts,
  hydrated,
  liveDemo,
  mountAllDemos,
  open,
  PHONE,
  readClipboard,
  storeSettings,
} from '../support/page';
import { expect, siteTest as test } from '../support/test';

const QUICKSTART = 'x/react-data-grid/quickstart/';
const DARK_BACKGROUND = 'rgb(12, 17, 16)';

test('a reader sorts a grid, copies code, changes every setting, and reloads with no flash', async ({
  page,
}) => {
  await open(page, QUICKSTART);
  const demo = await liveDemo(page, 'BasicGrid');
  const stock = demo.locator('[role=gridcell][data-field=stock]');
  await expect(stock).toHaveText(['42', '8', '130', '64']);
  await demo.getByRole('columnheader', { name: 'In stock' }).getByText('In stock').click();
  await expect(stock).toHaveText(['8', '42', '64', '130']);

  await page.getByRole('button', { name: 'Copy code' }).first().click();
  await expect.poll(() => readClipboard(page)).toBe('npm install @mui/x-data-grid@8.9.2');
  await mountAllDemos(page);
  expect(await findViolations(page)).toEqual([]);

  await page.getByRole('button', { name: 'Change language' }).click();
  await page.getByRole('menuitem', { name: '中文' }).click();
  await page.waitForURL(({ pathname }) => pathname === `/zh/${QUICKSTART}`);
  await hydrated(page);

  await page.getByRole('button', { name: '打开设置' }).click();
  const drawer = page.getByRole('dialog', { name: '设置' });
  for (const name of ['深色', '从右到左', '紧凑']) {
    await drawer.getByRole('button', { name }).click();
    await expect(drawer.getByRole('button', { name })).toHaveAttribute('aria-pressed', 'true');
  }
  expect(await findViolations(page)).toEqual([]);

  const releaseScripts = await holdScripts(page);
  await page.reload({ waitUntil: 'commit' });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('数据表格快速上手');
  await expect(page.locator('footer')).toBeAttached();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
  await expect(page.locator('body')).toHaveCSS('background-color', DARK_BACKGROUND);
  await expect(page.locator('.vt-app-bar')).toHaveCSS('height', '48px');
  const sidebar = page.getByRole('navigation', { name: '文档' });
  const beforeScripts = await sidebar.boundingBox();
  expect(beforeScripts.x).toBeGreaterThan(1000);
  // The server rendered it light and left to right.
  await expect(demo.locator('.vt-static')).toHaveCSS('visibility', 'hidden');

  releaseScripts();
  await hydrated(page);
  await liveDemo(page, 'BasicGrid');
  expect(await sidebar.boundingBox()).toEqual(beforeScripts);
  await expect(demo.locator('.MuiDataGrid-root')).toHaveCSS('color', 'rgb(255, 255, 255)');
  await expect(demo.getByRole('grid')).toHaveCSS('direction', 'rtl');
  await mountAllDemos(page);
  expect(await findViolations(page)).toEqual([]);
});

test('the root and the old telemetry address lead on, with query and hash', async ({ page }) => {
  await page.goto('./');
  await expect(page).toHaveURL('x/introduction/');
  await page.goto('zh');
  await expect(page).toHaveURL('zh/x/introduction/');
  await page.goto('x/guides/telemetry/?a=1#b');
  await expect(page).toHaveURL('x/introduction/telemetry/?a=1#b');
});

test('the sidebar opens with the outside link, and the site says whose it is', async ({ page }) => {
  await open(page, 'x/introduction/installation/');
  const first = page.getByRole('navigation', { name: 'Documentation' }).getByRole('link').first();
  await expect(first).toContainText("What's new in MUI X");
  await expect(first).toHaveAttribute('href', 'https://mui.com/x/whats-new/');
  await expect(page.getByRole('contentinfo')).toContainText('independent project');
});

const older = (root, majors) => majors.map((major) => `https://v${major}.mui.com${root}`);
const V4 = 'https://v4.mui.com/components/data-grid/';

for (const [path, hrefs] of [
  ['x/introduction/installation/', [...older('/x/introduction/', [7, 6, 5]), V4]],
  [QUICKSTART, [...older('/x/react-data-grid/', [7, 6, 5]), V4]],
  ['x/react-date-pickers/quickstart/', older('/x/react-date-pickers/', [7, 6, 5])],
  ['x/react-charts/quickstart/', older('/x/react-charts/', [7, 6])],
  ['x/react-tree-view/quickstart/', older('/x/react-tree-view/', [7, 6])],
]) {
  test(`the version menu of ${path} links to that product's older versions`, async ({ page }) => {
    await open(page, path);
    await page.getByRole('button', { name: 'Switch product or version' }).click();
    const versions = page.getByRole('menuitem', { name: /^v\d/ });
    await expect(versions.first()).toHaveText('v8.9.2');
    const found = await versions.evaluateAll((items) => items.slice(1).map(({ href }) => href));
    expect(found).toEqual(hrefs);
  });
}

test("with no key, a paid demo runs here with MUI's watermark", async ({ page, expectErrors }) => {
  test.skip(Boolean(process.env.MUI_X_LICENSE_KEY), 'The site was built with a key.');
  expectErrors(/Missing license key/);
  await open(page, 'x/react-data-grid/');
  const demo = await liveDemo(page, 'GroupedOrders');
  await expect(demo.getByText('MUI X Missing license key')).toBeVisible();
});

for (const [name, stored] of [
  ['light', {}],
  ['dark and right to left', { 'mui-mode': 'dark', 'vitrine-direction': 'rtl' }],
]) {
  test(`a phone gets the whole page in its width, ${name}`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await storeSettings(page, stored);
    for (const path of ['x/introduction/installation/', 'zh/x/react-date-pickers/quickstart/']) {
      await open(page, path);
      await mountAllDemos(page);
      const overflow = await page
        .locator('html')
        .evaluate((root) => root.scrollWidth - root.clientWidth);
      expect(overflow).toBe(0);
      expect(await findViolations(page)).toEqual([]);
    }
  });
}

test('a breadcrumb names no heading that the sidebar shows as a sibling', async ({ page }) => {
  const crumbs = page.getByRole('list', { name: 'Breadcrumb' }).getByRole('listitem');
  await page.goto('x/react-charts/axis/');
  await expect(crumbs).toHaveText(['Charts', 'Main features']);
  await page.goto('x/react-charts/bars/');
  await expect(crumbs).toHaveText(['Charts', 'Components', 'Bars']);
});
