import { liveDemo, mountAllDemos, open, storeSettings } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';
import { press, stageOf } from './testing/demo';

test('each option changes its frame', async ({ page }) => {
  await open(page, 'demos/frames/');
  await mountAllDemos(page);
  const [outlined, inline, playground, tinted] = await page.locator('[data-demo="Bare"]').all();

  await expect(outlined).toHaveCSS('border-top-width', '1px');
  await expect(outlined).toHaveCSS('background-image', 'none');
  await expect(outlined.locator('pre')).not.toHaveAttribute('aria-describedby');
  await expect(inline).toHaveCSS('border-top-width', '0px');
  await expect(inline.locator('pre')).toHaveCount(0);
  await expect(playground).toHaveCSS('background-size', '14px 14px');
  await expect(playground.getByRole('button')).toHaveCount(0);
  await expect(tinted).toHaveCSS('background-image', /radial-gradient/);
  expect(await tinted.locator('.vt-stage-content').boundingBox()).toMatchObject({
    width: 200,
    height: 180,
  });
  await expect(page.locator('iframe')).toHaveCSS('height', '120px');
  await expect(page.frameLocator('iframe').locator('li')).toHaveCSS('list-style-type', 'none');
});

test("an iframe has the site's mode, direction and language, and its own popups", async ({
  page,
}) => {
  await storeSettings(page, { 'mui-mode': 'dark', 'vitrine-direction': 'rtl' });
  await open(page, 'zh/demos/popups/');
  await mountAllDemos(page);
  const frame = page.frameLocator('iframe');
  for (const [name, value] of Object.entries({ 'data-mode': 'dark', dir: 'rtl', lang: 'zh' })) {
    await expect(frame.locator('html')).toHaveAttribute(name, value);
  }
  await frame.getByRole('button', { name: 'Open menu' }).click();
  await expect(frame.getByRole('menuitem')).toHaveCSS('padding-right', '40px');
  await expect(frame.getByRole('menuitem')).toHaveCSS('color', 'rgb(255, 255, 255)');
});

test("the server's left-to-right styles do not reach a right-to-left demo", async ({ page }) => {
  await storeSettings(page, { 'vitrine-direction': 'rtl' });
  await open(page, 'demos/indent/');
  const text = stageOf(await liveDemo(page, 'Indent')).getByText('Indented');
  await expect(text).toHaveCSS('padding-right', '40px');
  await expect(text).toHaveCSS('padding-left', '0px');
});

test("a demo's CSS reaches its own popup, and not another demo's", async ({ page }) => {
  await open(page, 'demos/portals/');
  const [red, plain] = [await liveDemo(page, 'RedPopup'), await liveDemo(page, 'PlainPopup')];
  await press(red, 'Toggle');
  await expect(page.locator('body > .popup')).toHaveCSS('color', 'rgb(200, 0, 0)');
  await press(red, 'Toggle');
  await press(plain, 'Toggle');
  await expect(page.locator('body > .popup')).not.toHaveCSS('color', 'rgb(200, 0, 0)');
});

for (const [hash, tab, text] of [
  ['Counter.tsx', 'Counter.tsx', 'system 0'],
  ['tailwind-Counter.js', 'Counter.jsx', 'tailwind 0'],
  ['css-Counter.tsx', 'Counter.tsx', 'css 0'],
]) {
  test(`#${hash} opens that source`, async ({ page }) => {
    await open(page, `demos/editing/#${hash}`);
    const demo = await liveDemo(page, 'Counter');
    await expect(demo.getByRole('tab', { selected: true })).toHaveText(tab);
    await expect(stageOf(demo).getByRole('button')).toHaveText(text);
  });
}
