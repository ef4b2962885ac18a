import { findViolations, holdScripts, liveDemo, open, PHONE, storeSettings } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

const CLEAR = 'rgba(0, 0, 0, 0)';
const field = (page) => page.getByRole('combobox');
const selected = (page) => page.getByRole('option', { selected: true });
const button = (page) => page.getByRole('banner').getByRole('button', { name: 'Search' });

test('loads nothing until it is opened, and works from the keyboard', async ({ page }) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await open(page, 'guide/code/');
  await button(page).hover();
  await page.locator('.vt-brand').focus();
  expect(requests.filter((url) => url.includes('/_vitrine/search/'))).toEqual([]);
  expect(await page.content()).not.toContain('vt-result');

  await page.keyboard.press('ControlOrMeta+k');
  await expect(field(page)).toBeFocused();
  await page.keyboard.type('demos');
  const dialog = page.getByRole('dialog', { name: 'Search the docs' });
  await expect(dialog.getByRole('status')).toHaveText(/^\d+ results$/);
  await page.keyboard.press('ArrowDown');
  const second = page.getByRole('option').nth(1);
  await expect(second).toHaveAttribute('aria-selected', 'true');
  await expect(field(page)).toHaveAttribute(
    'aria-activedescendant',
    await second.getAttribute('id'),
  );
  expect(await findViolations(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await expect(dialog).toHaveCount(0);
  await expect(page.locator('.vt-brand')).toBeFocused();
});

test('keeps what is typed while it loads, and lands on the anchor', async ({ page }) => {
  await open(page, 'guide/code/');
  await page.evaluate(() => (window.sameDocument = true));
  const release = await holdScripts(page);
  await page.keyboard.type('/frozen col');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: 'Search the docs' })).toHaveValue('frozen col');
  release();

  await expect(page).toHaveURL(/:\d+\/kit\/guide\/searching\/#frozen-columns$/);
  await expect(page.locator('#frozen-columns')).toBeInViewport();
  await expect(page.locator('#frozen-columns')).toBeFocused();
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

test('gives the chosen row the focus and the highlight, and Tab goes on from it', async ({
  page,
}) => {
  await open(page, 'guide/code/');
  await button(page).click();
  await field(page).fill('Meter size');
  await page.locator('[role=option][href$="#prop-size"]').click();

  const row = page.locator('#prop-size');
  await expect(row).toBeFocused();
  await expect(row).not.toHaveCSS('background-color', CLEAR);
  await page.keyboard.press('Tab');
  await expect(row.locator(':focus')).toBeInViewport();

  await page.locator('.vt-toc').getByRole('link', { name: 'CSS classes' }).click();
  await expect(row).toHaveCSS('background-color', CLEAR);
});

test('narrows to the guides or the reference, and offers the way back', async ({ page }) => {
  await open(page, 'guide/code/');
  await button(page).click();
  await field(page).fill('confetti');
  await page.getByRole('button', { name: 'Guides' }).click();
  await expect(selected(page)).toContainText('Confetti');
  await page.getByRole('button', { name: 'Reference', exact: true }).click();
  await expect(page.getByRole('option')).toHaveCount(0);
  await expect(field(page)).toBeFocused();
  expect(await findViolations(page)).toEqual([]);

  await page.getByRole('button', { name: 'Search everything' }).click();
  await expect(page.getByRole('group', { name: 'Searching' })).toContainText('Confetti');
});

test('finds a symbol, and a question with a word that the site lacks', async ({ page }) => {
  await open(page, 'guide/code/');
  await button(page).click();
  await field(page).fill('&&');
  await expect(selected(page).locator('mark')).toHaveText('&&');
  await field(page).fill('how do I freeze a xylophone column');
  await expect(selected(page)).toHaveAttribute('href', '/kit/guide/searching/#frozen-columns');
});

test('asks for its code and its index at once, and lists pages before their text', async ({
  page,
}) => {
  await open(page, 'guide/code/');
  const releaseScripts = await holdScripts(page);
  let releaseText;
  const released = new Promise((resolve) => (releaseText = resolve));
  await page.route('**/entries-*.json', (route) => released.then(() => route.fallback()));

  const manifest = page.waitForResponse(/\/search\/.*index\.json$/);
  await page.keyboard.type('/confetti');
  await manifest;
  releaseScripts();
  await expect(selected(page)).toHaveAttribute('href', '/kit/guide/searching/');
  const before = await selected(page).boundingBox();
  expect(await findViolations(page)).toEqual([]);
  releaseText();
  await expect(selected(page)).toContainText('Confetti falls');
  expect(await selected(page).boundingBox()).toEqual(before);
});

test('offers the queries that an earlier release stored, and closes on the backdrop', async ({
  page,
}) => {
  await storeSettings(page, { 'vitrine-choice:search-recent': 'confetti\nfrozen' });
  await open(page, 'guide/code/');
  await button(page).click();
  await page.getByRole('option', { name: 'confetti' }).click();
  await expect(selected(page)).toContainText('Confetti falls');
  await page.mouse.click(5, 500);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(page)).toBeFocused();
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('the next page is there before its link is tapped', async ({ page }) => {
    const fetched: string[] = [];
    page.on(
      'request',
      (request) => request.url().includes('index.txt') && fetched.push(request.url()),
    );
    await open(page, 'guide/code/');
    const next = page.locator('a[rel=next]');
    const href = await next.evaluate((link: HTMLAnchorElement) => link.href);
    await expect.poll(() => fetched).toEqual([`${href}index.txt`]);

    await next.tap();
    await expect(page).toHaveURL(href);
    expect(fetched.filter((url) => url.startsWith(`${href}index.txt`))).toHaveLength(1);
  });
});

test('shows markup as text, and goes to a section of the same page', async ({ page }) => {
  await open(page, 'guide/searching/');
  await button(page).click();
  await field(page).fill('confetti');
  await expect(selected(page)).toContainText('<img src=x onerror=alert(1)> stays text');
  await expect(selected(page).locator('mark')).toHaveText('Confetti');
  await selected(page).click();
  await expect(page.locator('h2:target')).toHaveText('🎉');
  await expect(page.locator('h2:target')).toBeFocused();
});

test('leaves the slash to a field and to a demo', async ({ page, expectErrors }) => {
  expectErrors(/on purpose/);
  await open(page, 'guide/searching/');
  await page.getByLabel('A field').pressSequentially('a/b');
  await expect(page.getByLabel('A field')).toHaveValue('a/b');

  await open(page, 'demos/');
  await (await liveDemo(page, 'Palette')).locator('.vt-stage').evaluate((stage: HTMLElement) => {
    stage.tabIndex = -1;
    stage.focus();
  });
  await page.keyboard.press('/');
  await expect(button(page)).toHaveAttribute('aria-expanded', 'false');
});

test('takes Chinese from an input method, begun while it loads', async ({ page, context }) => {
  await open(page, 'zh/');
  const input = await context.newCDPSession(page);
  const compose = (text) =>
    input.send('Input.imeSetComposition', { text, selectionStart: 0, selectionEnd: text.length });
  const release = await holdScripts(page);
  await page.keyboard.press('/');
  await compose('guding');
  const arrived = page.waitForResponse(/\.js$/);
  release();
  await arrived;
  await input.send('Input.insertText', { text: '固定' });
  await expect(field(page)).toHaveValue('固定');
  await expect(selected(page)).toHaveAttribute('href', '/kit/zh/guide/searching/#frozen-columns');

  await compose('zuoce');
  await expect(selected(page).locator('mark')).toHaveText('固定');
  await input.send('Input.insertText', { text: '左侧' });
  await expect(selected(page).locator('mark')).toHaveText('固定左侧');
});

test('says so when the index cannot load, and tries again', async ({ page, expectErrors }) => {
  expectErrors(/status of 503/);
  await page.route('**/_vitrine/search/**', (route) => route.fulfill({ status: 503 }));
  await open(page, 'guide/code/');
  await button(page).click();
  await field(page).fill('confetti');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText("Couldn't load search.");
  expect(await findViolations(page)).toEqual([]);

  await page.unroute('**/_vitrine/search/**');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(selected(page)).toContainText('Confetti');
  await expect(field(page)).toBeFocused();
});

test('fills a phone, and is offered by the not-found page', async ({ page, expectErrors }) => {
  expectErrors(/status of 404/);
  await page.setViewportSize(PHONE);
  await open(page, 'nothing/');
  await expect(button(page)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  await page.getByRole('main').getByRole('button', { name: 'Search' }).click();
  expect(await page.getByRole('dialog').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE });
});
