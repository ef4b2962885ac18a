import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect as strictExpect, type Page } from '@playwright/test';
import { hydrated, liveDemo, open } from '../support/page';
import { closePages } from '../support/test';
import { REPO } from '../support/vitrine';
import { test, userEnv, versionsOf, type Project } from './support';

/** In development, each page and demo is compiled when it is first asked for. */
const expect = strictExpect.configure({ timeout: 120_000 });
const env = { NEXT_TELEMETRY_DISABLED: '1' };
const NEXT = 'node_modules/next/dist/bin/next';

async function installApp(project: Project) {
  await cp(join(REPO, 'e2e/fixtures/next-app'), project.root, { recursive: true });
  const { tailwindcss } = await versionsOf('tailwindcss');
  await project.writeManifest({
    scripts: { dev: 'next dev', build: 'next build', start: 'next start' },
    dependencies: { '@vitrine/docs-cli': '*', ...(await versionsOf('next', 'react', 'react-dom')) },
    devDependencies: {
      tailwindcss,
      '@tailwindcss/postcss': tailwindcss,
      ...(await versionsOf('typescript', '@types/node', '@types/react', '@types/react-dom')),
    },
  });
  await project.install();
}

/** Runs the app's own server around `visit`. */
async function withNext(
  project: Project,
  page: Page,
  command: string,
  visit: (origin: string) => Promise<void>,
) {
  const child = spawn(process.execPath, [NEXT, command, '--port', '0', '--hostname', 'localhost'], {
    cwd: project.root,
    env: userEnv(env),
  });
  // The pipes close once every process that inherited them has ended, those of the docs included.
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => (output += stripVTControlCharacters(String(chunk))));
  }
  try {
    await expect.poll(() => output).toMatch(/Local: +http\S+[^]*Ready/);
    await visit(/Local: +(http\S+)/.exec(output)[1]);
    await closePages(page.context());
  } catch (error) {
    console.error(output);
    throw error;
  } finally {
    child.kill();
    await closed;
  }
}

const title = (page: Page) => page.getByRole('heading', { level: 1 });
const follow = (page: Page, name: string) => page.getByRole('link', { name }).first().click();
const markDocument = (page: Page) => page.evaluate(() => (window.marked = true));
const isSameDocument = (page: Page) => page.evaluate(() => window.marked === true);

/** The status of an address, and where it redirects to. */
async function ask(page: Page, url: string) {
  const response = await page.request.get(url, { maxRedirects: 0 });
  return [response.status(), response.headers().location].join(' ').trim();
}

async function expectOwnPages(page: Page, origin: string) {
  await open(page, origin);
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 240, 200)');
  await expect(title(page)).toHaveCSS('font-size', '30px');
  expect(await page.content()).not.toMatch(/vitrine|--vt-/i);
  await markDocument(page);
  await follow(page, 'Pricing');
  await expect(page).toHaveURL(`${origin}/pricing`);
  expect(await isSameDocument(page)).toBe(true);

  await page.context().addCookies([{ name: 'name', value: 'Ada', url: origin }]);
  await page.goto(`${origin}/latest`);
  await expect(title(page)).toHaveText('Order 42 for Ada');
  const echo = await page.request.post(`${origin}/api/echo`, { data: 'hello' });
  expect(await echo.json()).toEqual({ received: 'hello' });

  expect(await ask(page, `${origin}/pricing/?a=1`)).toBe('308 /pricing?a=1');
  expect(await ask(page, `${origin}/plans`)).toBe('307 /pricing');
  expect(await ask(page, `${origin}/notice.txt`)).toBe('200');
  expect((await page.goto(`${origin}/docsify`)).status()).toBe(404);
  await expect(title(page)).toHaveText('Not in this shop');
}

async function expectDocs(page: Page, origin: string) {
  expect(await ask(page, `${origin}/docs/guide/stepper?a=1`)).toBe('307 /docs/guide/stepper/?a=1');
  expect(await ask(page, `${origin}/docs/guide/stepper/index.html.md`)).toBe('200');
  expect(await ask(page, `${origin}/docs/?closed`)).toBe('403');

  await open(page, origin);
  await follow(page, 'Docs');
  await expect(title(page)).toHaveText('Welcome');
  await expect(page).toHaveURL(`${origin}/docs/`);
  await hydrated(page);
  await expect(page.locator('body')).not.toHaveCSS('background-color', 'rgb(255, 240, 200)');

  await markDocument(page);
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('wheelbarrow');
  await page.getByRole('option', { name: 'Counting' }).click();
  await expect(page).toHaveURL(`${origin}/docs/guide/stepper/`);
  await page.locator('[data-demo]').scrollIntoViewIfNeeded();
  await expect(page.locator('[data-demo]')).not.toHaveAttribute('data-state', 'idle');
  const stepper = (await liveDemo(page, 'ByFive')).getByRole('button', { name: 'Items' });
  await stepper.click();
  await expect(stepper).toHaveText('Items: 5');
  await expect(stepper).toHaveCSS('padding', '12px');
  await page.locator('main a[href="/docs/api/stepper/"]').first().click();
  await expect(page.getByText('How much each press adds.')).toBeVisible();
  expect(await isSameDocument(page)).toBe(true);
  await follow(page, 'Back to the shop');
  await expect(title(page)).toHaveText('Shop');

  await open(page, `${origin}/docs/`);
  await page.getByRole('button', { name: 'Change language' }).click();
  await page.getByRole('menu').getByText('中文').click();
  await expect(title(page)).toHaveText('欢迎');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
  await follow(page, '价格');
  await expect(page).toHaveURL(`${origin}/pricing`);
  await page.goto(`${origin}/docs/buy`, { waitUntil: 'commit' });
  await expect(title(page)).toHaveText('Pricing');

  for (const [path, language] of [
    ['/docs/guide/missing/', 'en'],
    ['/docs/zh/missing/', 'zh'],
  ]) {
    expect((await page.goto(origin + path)).status()).toBe(404);
    await hydrated(page);
    await expect(page).toHaveTitle(/Shop docs/);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
}

test.use({ actionTimeout: 120_000 });
test.beforeEach(({ expectErrors }) => expectErrors(/404.*\/(docsify|missing\/)$/));

test('an existing app serves the docs after `next build`', async ({ page, project }) => {
  await installApp(project);
  await project.run('pnpm', ['build'], { env });
  await project.run('pnpm', ['exec', 'vitrine', 'check', 'docs', '--strict']);
  await withNext(project, page, 'start', async (origin) => {
    await expectOwnPages(page, origin);
    await expectDocs(page, origin);

    const script = await page.locator('script[src]').first().getAttribute('src');
    const cacheOf = async (path) =>
      (await page.request.get(origin + path)).headers()['cache-control'];
    expect((await page.request.get(`${origin}/docs/`)).headers()['x-frame-options']).toBe('DENY');
    expect(await cacheOf(script)).toContain('immutable');
    for (const path of ['/docs/', '/docs/missing/', '/docs/_next/static/gone.js']) {
      expect(await cacheOf(path)).toMatch(/max-age=0|no-cache/);
    }
  });

  await test.step('a mistake in the docs fails the build, and loses nothing', async () => {
    await project.write({ 'docs/content/broken.md': '# Broken\n\n{{"demo": "Gone.tsx"}}\n' });
    const { code, output } = await project.tryRun('pnpm', ['build'], { env });
    expect(output).toContain('content/broken.md:3');
    expect(code).not.toBe(0);
    expect(existsSync(join(project.root, 'public/docs/index.html'))).toBe(true);
  });
});

test('an existing app shows edits to the docs in `next dev`', async ({ page, project }) => {
  await installApp(project);
  await withNext(project, page, 'dev', async (origin) => {
    await expectOwnPages(page, origin);
    await expectDocs(page, origin);

    await open(page, `${origin}/docs/guide/stepper/`);
    const stepper = (await liveDemo(page, 'ByFive')).locator('.vt-stage button');
    await markDocument(page);
    const edit = async (path, from, to) =>
      project.write({ [path]: (await project.read(path)).replace(from, to) });
    await edit('docs/content/guide/stepper.md', 'wheelbarrow', 'basket');
    await expect(page.getByText('A stepper fills a basket.')).toBeVisible();
    await edit('src/components/Stepper.tsx', 'Items:', 'Apples:');
    await expect(stepper).toHaveText('Apples: 0');
    expect(await isSameDocument(page)).toBe(true);

    const sent = page.waitForResponse('**/docs/_vitrine/receiver');
    await page.getByRole('button', { name: 'Yes', exact: true }).click();
    expect((await sent).status()).toBe(204);
  });
});
