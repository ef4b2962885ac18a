import { holdScripts, open } from '../support/page';
import { createTempSite } from '../support/temp-site';
import { expect, test } from '../support/test';
import { build, serve } from '../support/vitrine';

const numbers = Array.from({ length: 100 }, (_, index) => index + 1);
let site;
let server;

test.beforeAll(async () => {
  site = await createTempSite({
    'vitrine.config.ts': "export default { title: 'Long' };",
    'content/other/hidden.md': '# Hidden until opened',
    ...Object.fromEntries(numbers.map((n) => [`content/top-${n}.md`, `# Top ${n}`])),
    ...Object.fromEntries(numbers.map((n) => [`content/many/page-${n}.md`, `# Entry ${n}`])),
  });
  await build(site.root);
  server = await serve('preview', site.root);
});

test.afterAll(async () => {
  await server?.stop();
  await site?.remove();
});

test('the sidebar keeps its place from page to page, and shows the current entry', async ({
  page,
}) => {
  const sidebar = page.getByRole('navigation', { name: 'Documentation' });
  const entry = (n) => sidebar.getByRole('link', { name: `Entry ${n}`, exact: true });

  await open(page, `${server.url}many/page-1/`);
  await entry(80).scrollIntoViewIfNeeded();
  const before = await entry(80).boundingBox();
  await entry(80).click();
  await expect(entry(80)).toHaveAttribute('aria-current', 'page');
  expect(await entry(80).boundingBox()).toEqual(before);

  await open(page, `${server.url}many/page-95/`);
  await expect(entry(95)).toBeInViewport({ ratio: 1 });
});

test("a page's HTML has only its own branch, and another loads when opened", async ({
  page,
  request,
}) => {
  const url = `${server.url}other/hidden/`;
  expect(await (await request.get(url)).text()).not.toContain('Entry 50');
  await open(page, url);
  await page.getByRole('button', { name: 'Many' }).press('Space');
  await expect(page.getByRole('link', { name: 'Entry 50' })).toBeAttached();
  await expect(page).toHaveURL(url);
});

test('a page holds part of a very long top level, and the rest joins it in place', async ({
  page,
}) => {
  const sidebar = page.getByRole('navigation', { name: 'Documentation' });
  const entry = (n) => sidebar.getByRole('link', { name: `Top ${n}`, exact: true });
  const release = await holdScripts(page);
  await page.goto(`${server.url}top-50/`, { waitUntil: 'domcontentloaded' });
  await expect(sidebar.getByRole('link')).toHaveCount(30);
  const before = await entry(50).boundingBox();

  release();
  await expect(entry(1)).toBeAttached();
  await expect(entry(100)).toBeAttached();
  expect((await entry(50).boundingBox()).y).toBeCloseTo(before.y, -0.3);
});
