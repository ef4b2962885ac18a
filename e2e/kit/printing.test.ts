import type { Page } from '@playwright/test';
import { getDocumentProxy } from 'unpdf';
import { liveDemo, open, storeSettings } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

/** The text of a real PDF, without its spaces and without what lies beyond the paper's edge. */
async function print(page: Page) {
  const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ format: 'A4' })));
  let text = '';
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    text += items.map(({ str }) => str).join('');
  }
  return text.replace(/\s/g, '');
}

async function openWithFirstDemo(page: Page) {
  await open(page, 'printing/');
  await liveDemo(page, 'Wide');
  await page.locator('.vt-shell > [role=status]').waitFor({ state: 'attached' });
}

test('a printed page has none of the shell, the ends of long lines, and no empty box', async ({
  page,
}) => {
  await openWithFirstDemo(page);
  const text = await print(page);
  expect(text).not.toMatch(/Skiptocontent|Markdown|Showsource|Onthispage/);
  expect(text).toContain("'EndOfLine'];");
  expect(text).toContain('Ω');
  // Of the two that were never seen, the server has drawn one.
  expect(text).toContain('Drawnbytheserver');
  expect(text.match(/Thisdemohadnotloadedyet/g)).toHaveLength(1);
});

test('the shortcut prints every demo, each with all of its width', async ({ page }) => {
  await openWithFirstDemo(page);
  const grid = page.getByRole('region', { name: 'Near' });
  const { width } = await grid.boundingBox();
  await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
  await page.keyboard.press('ControlOrMeta+p');
  await page.waitForFunction(() => window.hasPrinted);

  const text = await print(page);
  expect(text).toContain('NearColumn8');
  expect(text).toContain('FarColumn8');
  expect(text).not.toContain('hadnotloaded');
  expect((await grid.boundingBox()).width).toBe(width);
});

test('the shortcut works on a Russian keyboard', async ({ page }) => {
  await openWithFirstDemo(page);
  const isHeldBack = await page.evaluate(() => {
    const command = /Mac/.test(navigator.platform) ? 'metaKey' : 'ctrlKey';
    const init = { key: 'з', code: 'KeyP', [command]: true, cancelable: true };
    return !dispatchEvent(new KeyboardEvent('keydown', init));
  });
  expect(isHeldBack).toBe(true);
});

test('a dark page and its demos print light, and are dark again afterwards', async ({ page }) => {
  await storeSettings(page, { 'mui-mode': 'dark' });
  await openWithFirstDemo(page);
  await page.evaluate(() =>
    matchMedia('print').addEventListener('change', ({ matches }) => {
      if (matches) window.printedMode = document.documentElement.dataset.mode;
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printedMode)).toBe('light');
  await expect(page.locator('html')).toHaveAttribute('data-mode', 'dark');

  // The stylesheet alone, as before the scripts have arrived.
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});
