import { holdScripts, hydrated, liveDemo, open, storeSettings } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

const DARK = 'rgb(12, 17, 16)';
const LIGHT = 'rgb(255, 255, 255)';
const expectBackground = (page, color) =>
  expect(page.locator('body')).toHaveCSS('background-color', color);

test.beforeEach(({ expectErrors }) => expectErrors(/Broken <b>on purpose/));

test('with dark stored and scripts late, nothing light is painted, and no demo moves', async ({
  page,
}) => {
  await storeSettings(page, { 'mui-mode': 'dark' });
  const release = await holdScripts(page);
  await page.goto('demos/', { waitUntil: 'commit' });
  const demo = page.locator('[data-demo=Palette]');
  await expect(page.locator('footer')).toBeAttached();
  await expectBackground(page, DARK);
  await expect(demo.locator('output')).toHaveText('light ltr');
  await expect(demo.locator('output')).toBeHidden();
  const before = await demo.locator('.vt-stage').boundingBox();

  release();
  await expect(demo.locator('output')).toHaveText('dark ltr');
  expect(await demo.locator('.vt-stage').boundingBox()).toEqual(before);
});

test('the system mode is followed live, and a choice reaches other tabs', async ({
  page,
  context,
}) => {
  await open(page, 'guide/prose/');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectBackground(page, DARK);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectBackground(page, LIGHT);
  expect(await context.cookies()).toEqual([]);

  const other = await context.newPage();
  await open(other, 'zh/');
  await page.getByRole('button', { name: 'Switch to dark mode' }).click();
  await expectBackground(other, DARK);
  expect(await context.cookies()).toMatchObject([
    { name: 'mui-mode', value: 'dark', path: '/', sameSite: 'Lax' },
  ]);
});

const refuse = `() => { throw new DOMException('Denied', 'SecurityError'); }`;
const NO_COOKIES = `Object.defineProperty(document, 'cookie', { get: () => '', set() {} });`;
const NO_READING = `for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: ${refuse} });`;

for (const [name, script] of [
  ['reading storage throws', NO_READING],
  ['only writing throws', `Storage.prototype.setItem = ${refuse};`],
  ['cookies are off too', NO_READING + NO_COOKIES],
]) {
  test(`when ${name}, settings last for the visit`, async ({ page }) => {
    await page.addInitScript(script);
    await open(page, './');
    await page.getByRole('button', { name: 'Open settings' }).click();
    await page.getByRole('button', { name: 'Dark', exact: true }).click();
    await page.getByRole('button', { name: 'Right to left' }).click();
    await page.getByRole('button', { name: '中文' }).click();
    await page.waitForURL('**/zh/');
    await hydrated(page);
    await page.getByRole('link', { name: '代码' }).click();

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Code');
    await expectBackground(page, DARK);
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  });
}

test('right to left reaches popups, inline and in an iframe, and not code', async ({ page }) => {
  await storeSettings(page, { 'vitrine-direction': 'rtl' });
  await open(page, 'demos/popups/');
  await expect(page.locator('[data-demo][data-state=live]')).toHaveCount(2);

  for (const view of [page, page.frameLocator('.vt-stage iframe')]) {
    for (const [button, text] of [
      ['Open menu', 'An item'],
      ['Open dialog', 'A title'],
    ]) {
      await view.getByRole('button', { name: button }).click();
      const popup = view.locator('.MuiModal-root').getByText(text);
      await expect(popup).toHaveCSS('direction', 'rtl');
      await expect(popup).toHaveCSS('padding-right', '40px');
      await page.keyboard.press('Escape');
      await expect(popup).toHaveCount(0);
    }
  }

  await open(page, 'guide/code/');
  await expect(page.locator('pre', { hasText: 'run(a);' })).toHaveCSS('direction', 'ltr');
  await page.getByRole('button', { name: 'Open settings' }).click();
  await expect.poll(async () => (await page.getByRole('dialog').boundingBox()).x).toBe(0);
});

test("a demo's own theme stays in the demo", async ({ page }) => {
  await storeSettings(page, { 'mui-mode': 'dark' });
  await open(page, 'demos/');
  await expect((await liveDemo(page, 'OwnTheme')).locator('output')).toHaveText('rtl');
  await expect((await liveDemo(page, 'Palette')).locator('output')).toHaveText('dark ltr');
  await expectBackground(page, DARK);
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
});

test('neither a demo nor the prose restyles the other', async ({ page }) => {
  await open(page, 'demos/');
  const styled = (await liveDemo(page, 'Styled')).locator('.vt-stage li');
  const bare = (await liveDemo(page, 'Bare')).locator('.vt-stage');
  await expect(styled).toHaveCSS('list-style-type', 'none');
  await expect(styled).toHaveCSS('font-weight', '900');
  await expect(page.getByText('A prose item')).toHaveCSS('list-style-type', 'disc');
  await expect(bare.locator('li')).not.toHaveCSS('list-style-type', 'none');

  // The browser's own styles for a heading, and not the prose's.
  await expect(bare.locator('h2')).toHaveCSS('margin-top', '19.92px');
  await expect(bare.locator('h2')).toHaveCSS('font-weight', '700');
  await expect(page.locator('#prose-heading')).toHaveCSS('font-weight', '620');
});

test('a demo that throws, or needs a browser, leaves the page and its neighbours alive', async ({
  page,
}) => {
  await open(page, 'demos/');
  const broken = page.locator('[data-demo=Throws]');
  await broken.scrollIntoViewIfNeeded();
  await expect(broken).toHaveAttribute('data-state', 'error');
  await expect(broken.getByRole('alert')).toContainText('Broken <b>on purpose</b>');
  await expect((await liveDemo(page, 'NeedsWindow')).locator('.vt-stage')).toHaveText(
    'Served over http:',
  );
  const counter = (await liveDemo(page, 'Palette')).getByRole('button', { name: 'Count' });
  await counter.click();
  await expect(counter).toHaveText('Count 1');

  await page.evaluate(() => (window.mended = true));
  await broken.getByRole('button', { name: 'Try again' }).click();
  await expect(broken.locator('.vt-stage')).toHaveText('Mended');
});
