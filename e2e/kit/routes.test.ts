import { findViolations, hydrated, liveDemo, open, storeSettings } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

const title = (page) => page.getByRole('heading', { level: 1 });
const rootVariable = (page, name) =>
  page.evaluate((name) => getComputedStyle(document.documentElement).getPropertyValue(name), name);

test('only a whole, configured segment is a language', async ({ page }) => {
  for (const [path, language, heading] of [
    ['zhuanlan/', 'en', 'Columns of opinion'],
    ['enterprise/', 'en', 'Enterprise'],
    ['zh/enterprise/', 'zh', 'Enterprise'],
    ['zh', 'zh', '套件'],
  ]) {
    await page.goto(path);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(title(page)).toHaveText(heading);
  }
});

test('the default language and a redirect lead to the bare path', async ({ page }) => {
  await page.goto('en/guide/code/?a=1#b');
  await expect(page).toHaveURL('guide/code/?a=1#b');
  await page.goto('zh/old');
  await expect(page).toHaveURL('zh/guide/code/');
});

test('switching language keeps the path, the query and the hash', async ({ page }) => {
  await open(page, 'zh/scrolling/sections/?a=1#two');
  await page.getByRole('button', { name: '切换语言' }).click();
  await page.getByRole('menuitem', { name: 'English' }).click();
  await expect(page).toHaveURL('scrolling/sections/?a=1#two');

  await hydrated(page);
  await page.getByRole('button', { name: 'Open settings' }).click();
  await page.getByRole('button', { name: '中文' }).click();
  await expect(page).toHaveURL('zh/scrolling/sections/?a=1#two');
});

test('the base path appears exactly once, in every link and request', async ({ page }) => {
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url()));
  await open(page, './');
  await expect(page.getByRole('img', { name: 'A square' })).toHaveJSProperty('naturalWidth', 40);
  await page.locator('.vt-prose').getByRole('link', { name: 'Code' }).click();
  await expect(title(page)).toHaveText('Code');
  await expect(page).toHaveURL('guide/code/');
  urls.push(...(await page.locator('a[href^="/"]').evaluateAll((all) => all.map((a) => a.href))));

  const paths = urls.map((url) => new URL(url).pathname);
  expect(paths.filter((path) => !/^\/kit\/(?!kit\/)/.test(path))).toEqual([]);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute(
    'href',
    'https://kit.example/kit/guide/code/',
  );
});

test('a page with no translation shows its English text under a notice', async ({ page }) => {
  await open(page, 'zh/guide/prose/');
  await expect(page.getByRole('note').first()).toContainText('本页尚未翻译');
  await expect(page.locator('.vt-prose')).toHaveAttribute('lang', 'en');
  await expect(
    page.locator('.vt-prose').getByRole('link', { name: 'link' }).first(),
  ).toHaveAttribute('href', '/kit/zh/guide/code/');
});

test('a special page never gets a language prefix', async ({ page }) => {
  await open(page, 'zh/');
  await page.getByRole('link', { name: '文章' }).click();
  await expect(page).toHaveURL('blog/launch/');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(page.getByRole('button', { name: 'Change language' })).toHaveCount(0);
  await page.goto('zh/size-snapshot/');
  await expect(page).toHaveURL('size-snapshot/');
});

test("the icon font loads everywhere, and a route's fonts on that route alone", async ({
  page,
}) => {
  await open(page, './');
  await expect.poll(() => rootVariable(page, '--icons')).toBe('loaded');
  expect(await rootVariable(page, '--pirate')).toBe('');

  await page.getByRole('link', { name: 'A pirate page' }).click();
  await expect.poll(() => rootVariable(page, '--pirate')).toBe('loaded');
  await page.getByRole('link', { name: 'Home', exact: true }).click();
  await expect.poll(() => rootVariable(page, '--pirate')).toBe('');
  expect(await rootVariable(page, '--icons')).toBe('loaded');
});

test('a playground skips the settings, and stays out of the navigation', async ({ page }) => {
  await storeSettings(page, { 'mui-mode': 'dark', 'vitrine-direction': 'rtl' });
  await open(page, './');
  await expect(page.locator('.vt-sidebar')).not.toContainText('Playground');
  await page.getByRole('link', { name: 'The playground' }).click();

  await expect((await liveDemo(page, 'Palette')).locator('output')).toHaveText('light ltr');
  await expect(page.locator('html')).toHaveAttribute('dir', 'ltr');
  await expect(page.locator('.vt-app-bar')).toHaveCount(0);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
});

test('a component reads the page context, on the server too', async ({ page, request }) => {
  const facts = 'Kit / Guide / guide / parts / Guide';
  expect(await (await request.get('guide/')).text()).toContain(facts);
  await open(page, 'guide/');
  const component = page.locator('[data-component=Context][data-state=live]');
  await expect(component).toHaveText(`Where: ${facts}`);
  const inSidebar = await page.locator('.vt-sidebar li').count();
  await expect
    .poll(async () => Number(await component.locator('p').getAttribute('data-entries')))
    .toBeGreaterThan(inSidebar);
});

test('pages with spaces or Chinese in their names open by link, in the same document', async ({
  page,
}) => {
  await open(page, 'guide/');
  await page.evaluate(() => (window.sameDocument = true));
  await page.locator('.vt-sidebar').getByRole('link', { name: 'Read me' }).click();
  await expect(title(page)).toHaveText('Read me');
  await page.locator('.vt-brand').click();
  await page.getByRole('link', { name: 'Column width' }).click();
  await expect(title(page)).toHaveText('列');
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

test('going back to a hash of another page shows that page', async ({ page }) => {
  await open(page, 'scrolling/sections/');
  await page.locator('.vt-toc').getByRole('link', { name: 'Two' }).click();
  await expect(page.locator('.vt-toc [aria-current]')).toHaveText('Two');
  await page.locator('.vt-brand').click();
  await expect(title(page)).toHaveText('Kit');
  await page.goBack();
  await expect(title(page)).toHaveText('Sections');
  await expect(page.locator('#two')).toBeInViewport();
});

test('a missing page is a 404 that suggests the nearest, in its language', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/status of 404/);
  expect((await page.goto('_app')).status()).toBe(404);
  expect((await page.goto('zh/nothing/')).status()).toBe(404);
  await expect(title(page)).toHaveText('找不到页面');

  await open(page, 'guide/proze/');
  await expect(title(page)).toHaveText('Page not found');
  expect(await findViolations(page)).toEqual([]);
  await page.getByRole('main').getByRole('link', { name: 'Prose' }).click();
  await expect(page).toHaveURL('guide/prose/');
  await expect(title(page)).toHaveText('Prose');
});
