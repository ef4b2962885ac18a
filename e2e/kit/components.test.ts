import { findViolations, liveDemo, open, storeSettings } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

const PAGE = 'guide/components/';

test('the components work by keyboard, and a card is a link all over', async ({ page }) => {
  await open(page, PAGE);
  await page.getByRole('tab', { name: 'macOS' }).press('ArrowRight');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('tabpanel', { name: 'Linux' })).toBeFocused();
  await liveDemo(page, 'Bare');
  await page.getByText('What does it cost?').press('Enter');
  await expect(page.getByText('MIT', { exact: true })).toBeVisible();
  expect(await findViolations(page)).toEqual([]);

  const card = page.locator('.vt-tile').first();
  await card.getByRole('link', { name: 'code' }).click({ trial: true });
  await card.click({ position: { x: 8, y: 8 } });
  await expect(page).toHaveURL('guide/prose/');
});

test('a link opens the tab or accordion that it points into, whatever was chosen', async ({
  page,
}) => {
  await storeSettings(page, { 'vitrine-choice:os': 'macOS' });
  await open(page, `${PAGE}#behind-a-proxy`);
  const heading = page.locator('#behind-a-proxy');
  await expect(heading).toBeInViewport();
  await expect(page.getByRole('tab', { name: 'Linux' })).toHaveAttribute('aria-selected', 'true');

  // The address already has this hash.
  await page.getByRole('tab', { name: 'macOS' }).click();
  await expect(heading).toBeHidden();
  await page.getByRole('link', { name: 'the proxy' }).click();
  await expect(heading).toBeInViewport();
  await expect(page.getByText('brew install kit')).toBeHidden();

  await page.getByRole('link', { name: 'the licence' }).click();
  await expect(page.locator('#licence')).toBeInViewport();
});

test('print shows every tab and accordion', async ({ page }) => {
  await open(page, PAGE);
  const texts = ['bun add -d kit', 'HTTPS_PROXY', 'MIT'].map((text) =>
    page.getByText(text, { exact: true }),
  );
  const shown = () =>
    Promise.all(texts.map((text) => text.evaluate((each) => each.checkVisibility())));
  expect(await shown()).toEqual([false, false, false]);
  await page.emulateMedia({ media: 'print' });
  expect(await shown()).toEqual([true, true, true]);
});
