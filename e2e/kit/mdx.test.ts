import { findViolations, holdScripts, hydrated, open } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

const panelOf = (page) => page.getByRole('region', { name: 'Panel' });

test('prose inside a component shows before its code, in dark mode too, and then shares its context', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const release = await holdScripts(page);
  await page.goto('guide/mdx/', { waitUntil: 'commit' });
  const heading = page.getByRole('heading', { name: 'Inside a component' });
  await expect(heading).toBeVisible();
  await expect(heading).toHaveCSS('font-size', '24px');
  await expect(page.locator('p', { hasText: 'Twice' })).toHaveText(
    'Twice two is 4, in one sentence.',
  );
  const before = await heading.boundingBox();

  release();
  await hydrated(page);
  await expect(page.locator('div.vt-jsx')).toHaveAttribute('data-state', 'live');
  await panelOf(page).getByRole('button', { name: 'Pressed 0' }).click();
  await expect(panelOf(page)).toContainText('Pressed 1');
  await expect(panelOf(page)).toContainText('The tone here is warm, and');
  await expect(page.getByRole('link', { name: 'this link' })).toHaveAttribute(
    'href',
    '/kit/guide/code/',
  );
  expect(await heading.boundingBox()).toEqual(before);
  expect(await findViolations(page)).toEqual([]);
});

test('it also shows after a client-side navigation, while the code is on its way', async ({
  page,
}) => {
  await open(page, 'guide/code/');
  const release = await holdScripts(page);
  await page.locator('.vt-sidebar').getByRole('link', { name: 'MDX' }).click();
  await expect(page.getByRole('heading', { name: 'Inside a component' })).toBeVisible();
  await expect(panelOf(page)).toHaveCount(0);
  release();
  await expect(panelOf(page)).toContainText('The tone here is warm');
});
