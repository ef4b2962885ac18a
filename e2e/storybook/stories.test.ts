import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { preview } from 'vite';
import { findViolations, PHONE } from '../support/page';
import { expect, test } from '../support/test';
import { REPO } from '../support/vitrine';

let outDir: string;
let server;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  outDir = await mkdtemp(join(tmpdir(), 'vitrine-storybook-'));
  const bin = join(REPO, 'node_modules/.bin/storybook');
  await promisify(execFile)(bin, ['build', '--test', '--loglevel', 'error', '-o', outDir], {
    cwd: REPO,
  });
  server = await preview({ configFile: false, build: { outDir }, preview: { port: 0 } });
});

test.afterAll(async () => {
  await server?.close();
  await rm(outDir, { recursive: true, force: true });
});

/** Renders a story and runs its `play`, with no page load. Gives what either of them threw. */
async function showStory(page: Page, storyId: string): Promise<string[]> {
  // The frame that sizes a story is the manager's, which is not here.
  const viewport = await page.evaluate(async (storyId) => {
    const { storyGlobals } = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
    return storyGlobals.viewport?.value;
  }, storyId);
  await page.setViewportSize(viewport === 'phone' ? PHONE : test.info().project.use.viewport);

  return page.evaluate(
    (storyId) =>
      new Promise((done) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        const thrown = [];
        for (const event of ['storyThrewException', 'playFunctionThrewException']) {
          channel.removeAllListeners(event);
          channel.on(event, ({ message }) => thrown.push(message.split('\n')[0]));
        }
        channel.once('storyFinished', ({ status }) =>
          done(status === 'success' ? thrown : [status, ...thrown]),
        );
        channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
      }),
    storyId,
  );
}

test('every story reaches its state, with no accessibility violation', async ({
  page,
  expectErrors,
}) => {
  test.setTimeout(600_000);
  // Told apart by story below: one that shows a failure has the tag `logs-error`.
  expectErrors(/^(?!A request to another host)/);
  const logged: string[] = [];
  page.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
  page.on('pageerror', (error) => logged.push(String(error)));

  const { entries } = JSON.parse(await readFile(join(outDir, 'index.json'), 'utf8'));
  const stories = Object.values(entries);
  expect(stories.length).toBeGreaterThan(100);

  await page.goto(`${server.resolvedUrls.local[0]}iframe.html`);
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
  const problems = [];
  for (const { id, tags } of stories) {
    const found = await showStory(page, id);
    if (!(await page.locator('body').ariaSnapshot())) found.push('It shows nothing.');
    found.push(...(await findViolations(page)));
    const errors = logged.splice(0);
    if (!tags.includes('logs-error')) found.push(...errors);
    problems.push(...found.map((problem) => `${id}: ${problem}`));
  }
  expect(problems).toEqual([]);
});

test('the toolbar switches mode, direction, density and language', async ({ page }) => {
  await page.goto(`${server.resolvedUrls.local[0]}?path=/story/shell-page--guide`);
  const story = page.frameLocator('#storybook-preview-iframe');
  await expect(story.getByRole('heading', { name: 'Sizes' })).toBeVisible();

  for (const [name, choice, attribute, value] of [
    ['Mode', 'dark', 'data-mode', 'dark'],
    ['Direction', 'rtl', 'dir', 'rtl'],
    ['Density', 'dense', 'data-dense', ''],
    ['Language', 'zh', 'lang', 'zh'],
  ]) {
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    await page.getByRole('option', { name: choice }).click();
    await expect(story.locator('html')).toHaveAttribute(attribute, value);
  }
  await expect(story.getByRole('button', { name: '打开设置' })).toBeVisible();
});
