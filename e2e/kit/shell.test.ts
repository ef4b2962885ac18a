import {
  findViolations,
  nextFrames,
  open,
  PHONE,
  readClipboard,
  storeSettings,
} from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

for (const mode of ['light', 'dark']) {
  test(`every kind of block, and each menu, is accessible in ${mode} mode`, async ({ page }) => {
    await storeSettings(page, { 'mui-mode': mode });
    for (const path of ['guide/prose/', 'guide/code/']) {
      await open(page, path);
      await page.waitForLoadState('networkidle');
      expect(await findViolations(page)).toEqual([]);
    }
    for (const name of ['Switch product or version', 'Change language']) {
      const button = page.getByRole('button', { name });
      await button.press('Enter');
      await expect(page.getByRole('menu')).toBeVisible();
      expect(await findViolations(page)).toEqual([]);
      await page.keyboard.press('Escape');
      await expect(button).toBeFocused();
    }
  });
}

test('the first key press reaches the skip link, which leads to the article', async ({ page }) => {
  await open(page, 'guide/prose/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});

test('a heading links to itself, and the page to its source', async ({ page }) => {
  await open(page, 'scrolling/sections/');
  await page.locator('#one').hover();
  await page.locator('#one').getByRole('link').click();
  await expect(page).toHaveURL('scrolling/sections/#one');
  await expect(page.getByRole('link', { name: 'Edit this page' })).toHaveAttribute(
    'href',
    'https://code.example/kit/edit/main/content/scrolling/sections.md',
  );
});

test('on a phone, the navigation is a drawer that closes on Escape and on arrival', async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await open(page, 'guide/prose/');
  const drawer = page.locator('.vt-sidebar');
  const opener = page.getByRole('button', { name: 'Open navigation' });
  await expect(drawer).toBeHidden();
  await opener.click();
  await expect(drawer).toBeVisible();
  expect(await findViolations(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(drawer).toBeHidden();

  await opener.click();
  await drawer.getByRole('link', { name: 'Code', exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Code');
  await expect(drawer).toBeHidden();
});

test('a menu whose code cannot load says so, and loads on the next try', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/ERR_FAILED/);
  await open(page, 'guide/prose/');
  await page.waitForLoadState('networkidle');
  await page.route('**/*.js', (route) => route.abort());
  await page.getByRole('button', { name: 'Open settings' }).click();
  await expect(page.locator('.vt-app-bar').getByRole('alert')).toContainText("Couldn't load");

  await page.unroute('**/*.js');
  await page.getByRole('button', { name: 'Open settings' }).click();
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});

test.describe('Ctrl + C', () => {
  const SOURCE = "run(a);\n\nif (b) {\n\tstop('</script>');\n}";
  const UNTOUCHED = 'untouched';

  test.beforeEach(async ({ page }) => {
    await open(page, 'guide/code/');
    await page.evaluate((text) => navigator.clipboard.writeText(text), UNTOUCHED);
  });

  test('copies the hovered block, or else the focused one', async ({ page }) => {
    await page.locator('pre').first().hover();
    await page.keyboard.press('Control+c');
    await expect.poll(() => readClipboard(page)).toBe(SOURCE);

    await page.mouse.move(0, 0);
    await page.locator('pre').nth(1).focus();
    await page.keyboard.press('Meta+c');
    await expect.poll(() => readClipboard(page)).toBe('npm i kit\n$EDITOR a.txt');
  });

  test('leaves a selection alone, in an input too, and ignores Shift and Alt', async ({ page }) => {
    await page.locator('pre').first().hover();
    await page.keyboard.press('Control+Shift+c');
    await page.keyboard.press('Control+Alt+c');
    expect(await readClipboard(page)).toBe(UNTOUCHED);

    await page.getByLabel('Name').selectText();
    await page.keyboard.press('Control+c');
    await expect.poll(() => readClipboard(page)).toBe('some text');
    await page.getByRole('heading', { level: 1 }).selectText();
    await page.keyboard.press('Control+c');
    await expect.poll(() => readClipboard(page)).toBe('Code');
  });
});

test('turning a tablet closes the drawer, and leaves the article its width', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await open(page, 'guide/prose/');
  await page.getByRole('button', { name: 'Open navigation' }).click();
  await expect(page.locator(':popover-open')).toHaveCount(1);
  await nextFrames(page);
  await page.setViewportSize({ width: 1180, height: 820 });
  await expect(page.locator(':popover-open')).toHaveCount(0);
  const { width } = await page.getByRole('main').boundingBox();
  expect(width).toBeGreaterThan(800);

  // Without scripts, it stays open.
  await page.locator('.vt-sidebar').evaluate((drawer) => drawer.showPopover());
  expect((await page.getByRole('main').boundingBox()).width).toBe(width);
});

test('at 400% zoom the app bar scrolls away, and a heading lands at the top', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await open(page, 'scrolling/sections/#two');
  await expect(page.locator('.vt-app-bar')).not.toBeInViewport();
  expect(Math.round((await page.locator('#two').boundingBox()).y)).toBe(20);
});

test('Space chooses an item of a menu', async ({ page }) => {
  await open(page, 'scrolling/sections/');
  await page.getByRole('button', { name: 'Switch product or version' }).press('Space');
  await expect(page.getByRole('menuitem', { name: 'Guide' })).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page).toHaveURL('guide/');

  await page.getByRole('button', { name: 'Change language' }).press('Space');
  await page.getByRole('menuitem', { name: '中文' }).press('Space');
  await expect(page).toHaveURL('zh/guide/');
});

test('"Copy page" says when the page cannot be fetched', async ({ page, expectErrors }) => {
  expectErrors(/ERR_FAILED|status of 404/);
  await open(page, 'guide/code/');
  const copy = page.getByRole('button', { name: 'Copy page' });
  const alert = page.getByRole('main').getByRole('alert');
  for (const answer of [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 404 }),
    (route) => route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' }),
  ]) {
    await page.route('**/*.md', answer, { times: 1 });
    await copy.click();
    await expect(alert).toContainText("Couldn't load");
    await copy.blur();
    await expect(alert).toHaveCount(0);
  }
  await copy.click();
  await expect.poll(() => readClipboard(page)).toMatch(/^# Code/);
  await expect(alert).toHaveCount(0);
});
