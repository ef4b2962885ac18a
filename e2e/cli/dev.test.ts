import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { liveDemo, open } from '../support/page';
import { createTempSite } from '../support/temp-site';
import { expect, test } from '../support/test';
import { serve } from '../support/vitrine';

const demo = (label) => `import * as React from 'react';

export default function Counter() {
  const [count, setCount] = React.useState(0);
  return <button onClick={() => setCount(count + 1)}>${label} {count}</button>;
}
`;
const home = (text) => `# Home\n\n${text}\n\n{{"demo": "Counter.tsx"}}\n`;

async function expectFound(page, query: string, text: string) {
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('combobox').fill(query, { timeout: 20_000 });
  await expect(page.getByRole('option')).toContainText([text]);
  await page.keyboard.press('Escape');
}

test('vitrine dev shows each edit, and each mistake, without a restart', async ({
  page,
  request,
  expectErrors,
}) => {
  test.setTimeout(400_000);
  const site = await createTempSite({
    'vitrine.config.ts':
      "export default { title: 'First', redirects: { '/old': '/' }, theme: { css: ['./site.css'] } };",
    'site.css': 'h1 { padding-top: 6px }',
    'content/index.md': home('First draft.'),
    'content/Counter.tsx': demo('Count'),
    'public/note.txt': 'A public file',
  });
  const server = await serve('dev', site.root);
  try {
    await open(page, server.url);
    await page.evaluate(() => (window.sameDocument = true));
    await expectFound(page, 'draft', 'First draft.');
    const counter = (await liveDemo(page, 'Counter')).locator('.vt-stage button');
    await counter.click();

    await site.write({ 'content/index.md': home('Second draft.') });
    await expect(page.getByText('Second draft.')).toBeVisible();
    await expect(counter).toHaveText('Count 1');
    await expectFound(page, 'draft', 'Second draft.');

    await site.write({ 'content/Counter.tsx': demo('Total') });
    await expect(counter).toContainText('Total');
    await expect(page.locator('[data-demo] pre')).toContainText('Total');

    await site.write({ 'site.css': 'h1 { padding-top: 9px }' });
    await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('padding-top', '9px');

    await site.write({ 'content/index.md': home('{{"demo": "Gone.tsx"}}') });
    const banner = page.getByRole('alert').filter({ hasText: 'content/index.md:3' });
    await expect(banner).toBeVisible();
    expect(server.output()).toContain('content/index.md:3');
    await site.write({ 'content/index.md': home('Third draft.') });
    await expect(page.getByText('Third draft.')).toBeVisible();
    await expect(banner).toHaveCount(0);

    await site.write({
      'content/Fresh.tsx': demo('Fresh'),
      'content/new.md': '# New page\n\n{{"demo": "Fresh.tsx"}}\n',
    });
    await page.locator('.vt-sidebar').getByRole('link', { name: 'New page' }).click();
    await expect((await liveDemo(page, 'Fresh')).locator('.vt-stage')).toHaveText('Fresh 0');

    // One page is edited after it was left, and one before it was ever opened.
    await site.write({ 'content/later.md': '# Later\n\nEarly text.\n' });
    await expect(page.locator('.vt-sidebar').getByRole('link', { name: 'Later' })).toBeVisible();
    await site.write({
      'content/index.md': home('Fourth draft.'),
      'content/later.md': '# Latest\n\nLate text.\n',
    });
    await page.locator('.vt-sidebar').getByRole('link', { name: 'Latest' }).click();
    await expect(page.getByText('Late text.')).toBeVisible();
    await page.locator('.vt-sidebar').getByRole('link', { name: 'Home' }).click();
    await expect(page.getByText('Fourth draft.')).toBeVisible();

    const mdx = (text) =>
      `export const Word = () => <b>${text}</b>;\n\n# In MDX\n\nA <Word /> word.\n`;
    await site.write({ 'content/in-mdx.mdx': mdx('first') });
    await page.locator('.vt-sidebar').getByRole('link', { name: 'In MDX' }).click();
    await expect(page.getByText('A first word.')).toBeVisible();
    await site.write({ 'content/in-mdx.mdx': mdx('second') });
    await expect(page.getByText('A second word.')).toBeVisible();

    expect(await page.evaluate(() => window.sameDocument)).toBe(true);

    expect(await (await request.get(`${server.url}note.txt`)).text()).toBe('A public file');
    await page.goto(`${server.url}old/`);
    await expect(page).toHaveURL(server.url);
    expectErrors(/status of 404/);
    expect((await page.goto(`${server.url}nothing/`)).status()).toBe(404);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');

    await page.goto('about:blank');
    await site.write({
      'vitrine.config.ts': "export default { title: 'Moved', basePath: '/docs' };",
    });
    await expect
      .poll(async () => (await request.get(`${server.url}docs/`, { timeout: 0 })).text(), {
        timeout: 120_000,
      })
      .toContain('<title>Home – Moved</title>');
  } finally {
    await server.stop();
    await site.remove();
  }
});

test('vitrine dev keeps a fault to its page, and outlives Next', async ({ page, request }) => {
  test.setTimeout(400_000);
  const importing = (specifier) => `import '${specifier}';\n${demo('Mended')}`;
  const site = await createTempSite({
    'vitrine.config.ts': "import { title } from './.config/foot';\nexport default { title };",
    '.config/foot.ts': "export const title = 'First';",
    'content/index.md': home('Text.'),
    'content/Counter.tsx': demo('Count'),
    'content/v1.2.md': '# Dotted\n',
    'content/broken.md': '# Broken\n\n{{"demo": "Broken.tsx"}}\n',
    'content/Broken.tsx': importing('not-installed'),
    'src/part.ts': "import './nowhere';\n",
  });
  const server = await serve('dev', site.root);
  const read = async (path = '') => (await request.get(server.url + path, { timeout: 0 })).text();
  const banner = page.getByRole('alert').filter({ hasText: 'Hint' });
  async function expectOthersToWork() {
    expect((await request.get(`${server.url}v1.2/`)).status()).toBe(200);
    await open(page, server.url);
    await expect((await liveDemo(page, 'Counter')).locator('.vt-stage')).toHaveText('Count 0');
    await expect(banner).toHaveCount(0);
  }
  try {
    await test.step("a demo's import, or its library's, is not found", async () => {
      await open(page, `${server.url}broken`);
      await expect(banner).toContainText(/content\/Broken\.tsx:1.*not-installed/);
      await expectOthersToWork();

      await open(page, `${server.url}broken/`);
      await site.write({ 'content/Broken.tsx': importing('../src/part') });
      await expect(banner).toContainText(/src\/part\.ts:1.*nowhere/);
      await expectOthersToWork();

      await open(page, `${server.url}broken/`);
      await site.write({ 'src/part.ts': 'export {};\n' });
      await expect((await liveDemo(page, 'Broken')).locator('.vt-stage')).toHaveText('Mended 0');
    });

    await test.step('a hidden file that the config imports is edited', async () => {
      await site.write({ '.config/foot.ts': "export const title = 'Second';" });
      await expect(page.locator('.vt-brand')).toContainText('Second');
    });

    await test.step("Next's process dies", async () => {
      await page.goto('about:blank');
      const lock = JSON.parse(await readFile(join(site.root, '.vitrine/.next/dev/lock'), 'utf8'));
      process.kill(lock.pid, 'SIGKILL');
      await expect.poll(server.output).toContain('Next.js stopped. Starting it again.');
      expect(await read()).toContain('<title>Home – Second</title>');
    });
  } finally {
    await page.close();
    await server.stop();
    await site.remove();
  }
});
