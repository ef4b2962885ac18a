import { execFile } from 'node:child_process';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { expect, test } from '../support/test';
import { REPO } from '../support/vitrine';

const outDir = join(REPO, 'storybook-static');

test('Storybook builds, and every story renders', async ({ page, expectErrors }) => {
  test.setTimeout(600_000);
  // Stories of failure log it. One that fails to render is told by Storybook's own state.
  expectErrors(/^(?!A request to another host)/);
  await promisify(execFile)('storybook', ['build', '--test', '--quiet', '-o', outDir], {
    cwd: REPO,
  });
  const server = await preview({ configFile: false, build: { outDir }, preview: { port: 0 } });
  try {
    const { entries } = JSON.parse(await readFile(join(outDir, 'index.json'), 'utf8'));
    const ids = Object.keys(entries);
    expect(ids.length).toBeGreaterThan(50);

    await page.goto(`${server.resolvedUrls.local[0]}iframe.html`);
    await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
    const failures = [];
    for (const storyId of ids) {
      const failure = await page.evaluate(
        (storyId) =>
          new Promise((done) => {
            const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
            for (const event of [
              'storyThrewException',
              'playFunctionThrewException',
              'storyErrored',
            ]) {
              channel.once(event, (error) => done(error.message ?? error.title));
            }
            channel.once('storyRendered', () => done(undefined));
            channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
          }),
        storyId,
      );
      if (failure) failures.push(`${storyId}: ${failure}`);
    }
    expect(failures).toEqual([]);
  } finally {
    await server.close();
    await rm(outDir, { recursive: true, force: true });
  }
});
