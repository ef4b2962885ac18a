import type { Page } from '@playwright/test';
import { open, PHONE, readClipboard } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

const ROOT = 'https://kit.example/kit/';

const readLanguages = (page: Page) =>
  page
    .locator('head link[hreflang]')
    .evaluateAll((links) => Object.fromEntries(links.map((link) => [link.hreflang, link.href])));

test('a translation names its versions, and an untranslated page its original', async ({
  page,
}) => {
  const canonical = page.locator('link[rel=canonical]');
  await page.goto('zh/');
  await expect(canonical).toHaveAttribute('href', `${ROOT}zh/`);
  await expect(page.locator('[property="og:url"]')).toHaveAttribute('content', `${ROOT}zh/`);
  await expect(page.locator('[property="og:locale"]')).toHaveAttribute('content', 'zh_CN');
  expect(await readLanguages(page)).toEqual({ en: ROOT, zh: `${ROOT}zh/`, 'x-default': ROOT });

  await page.goto('zh/guide/code/');
  await expect(canonical).toHaveAttribute('href', `${ROOT}guide/code/`);
  expect(await readLanguages(page)).toEqual({});

  await page.goto('playground/');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
});

test('a shared link has a card, and a search engine the breadcrumbs', async ({ page }) => {
  await page.goto('guide/code/');
  const card = new URL(await page.locator('[property="og:image"]').getAttribute('content'));
  expect(card.href).toContain(`${ROOT}_vitrine/cards/`);
  expect((await page.request.get(card.pathname)).headers()['content-type']).toBe('image/png');
  await expect(page.locator('[name="twitter:card"]')).toHaveAttribute(
    'content',
    'summary_large_image',
  );

  const data = await page.locator('script[type="application/ld+json"]').textContent();
  const steps = JSON.parse(data).itemListElement.map(({ position, item }) => [position, item]);
  expect(steps).toEqual([
    [1, ROOT],
    [2, `${ROOT}guide/`],
    [3, `${ROOT}guide/code/`],
  ]);
});

test('"Copy page" copies the twin that the link beside it opens', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/Broken <b>on purpose/);
  await page.setViewportSize(PHONE);
  await open(page, 'demos/');
  const link = page.getByRole('link', { name: 'View this page as Markdown' });
  await expect(link).toBeInViewport({ ratio: 1 });
  const twin = await (await page.request.get(await link.getAttribute('href'))).text();
  expect(twin).toContain('title="Styled.module.css"');

  await page.getByRole('button', { name: 'Copy page' }).click();
  await expect.poll(() => readClipboard(page)).toBe(twin);
});
