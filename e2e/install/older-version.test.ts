import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { press } from '../demos/testing/demo';
import { POLICY, readExample } from '../support/manual';
import { hydrated, liveDemo, open } from '../support/page';
import { BEACON_TO_STOPPED_SERVER } from '../support/test';
import { expect, test, versionsOf } from './support';

const STRICTEST = POLICY.replace(" 'unsafe-eval'", '').replace(
  /form-action [^;]+/,
  "form-action 'none'",
);

const siteOf = (version: string, word: string, keys: string) => ({
  'vitrine.config.ts': `export default {
    title: 'Acme',
    serviceWorker: { domains: ['localhost'] },
    demos: { liveEdit: false, sandboxes: false },
    contentSecurityPolicy: ${JSON.stringify(STRICTEST)},
    ${keys}
  };`,
  'content/index.md': `# Acme ${version}\n\n{{"demo": "Hello.tsx"}}\n`,
  'content/news.md': `# News\n\nThe codename is ${word}.\n`,
  'content/Hello.tsx': `export default function Hello() {\n  return <output>Hello ${version}</output>;\n}\n`,
});

const title = (page: Page) => page.getByRole('heading', { level: 1 });

/** The pages that each worker has kept, by the worker's path. */
const listKept = (page: Page) =>
  page.evaluate(async () => {
    const kept = {};
    for (const name of await caches.keys()) {
      const paths = (await (await caches.open(name)).keys()).map(
        ({ url }) => new URL(url).pathname,
      );
      kept[name.split(' ')[1]] = paths.filter((path) => path.endsWith('/'));
    }
    return kept;
  });

async function switchTo(page: Page, version: string) {
  await page.getByRole('button', { name: 'Switch product or version' }).click();
  await page.getByRole('menuitem', { name: version }).click();
  await expect(title(page)).toHaveText(`Acme ${version}`);
  await hydrated(page);
  await expect((await liveDemo(page, 'Hello')).locator('output')).toHaveText(`Hello ${version}`);
}

test.use({ serviceWorkers: 'allow', actionTimeout: 60_000 });

test('two versions share a host, under the strictest policy', async ({
  page,
  project,
  expectErrors,
}) => {
  await project.writeManifest({
    dependencies: { '@vitrine/docs-cli': '*', ...(await versionsOf('next', 'react', 'react-dom')) },
  });
  await project.install();
  await project.write(siteOf('v1', 'walrus', readExample('On the branch of v1')));
  await project.build();
  await rename(join(project.root, 'out'), join(project.root, '.v1'));
  await project.write(siteOf('v2', 'heron', readExample('On the main branch')));
  await project.build();
  await rename(join(project.root, '.v1'), join(project.root, 'out/v1'));
  for (const file of ['index.html', '404.html', 'v1/news/index.html']) {
    expect(await project.read(`out/${file}`)).toMatch(
      /content="default-src 'none'; script-src 'self' 'sha256-/,
    );
  }

  const server = await project.serve('preview');
  await open(page, server.url);
  await expect.poll(() => listKept(page)).toEqual({ '/sw.js': ['/'] });
  await press(page, 'Open settings');
  await press(page, 'Dark');
  await page.keyboard.press('Escape');

  await switchTo(page, 'v1');
  await expect(page).toHaveURL(`${server.url}v1/`);
  await expect(page.locator('html')).toHaveAttribute('data-mode', 'dark');
  await page.evaluate(() => (window.sameDocument = true));
  await expect.poll(() => listKept(page)).toEqual({ '/sw.js': ['/'], '/v1/sw.js': ['/v1/'] });

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('codename');
  await expect(page.getByRole('option')).toHaveText([/walrus/]);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${server.url}v1/news/`);
  // The newer version's worker has handed this page over without a reload.
  expect(await page.evaluate(() => navigator.serviceWorker.controller.scriptURL)).toMatch(
    /v1\/sw.js$/,
  );
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
  await switchTo(page, 'v2');

  const missing = await page.request.get(`${server.url}v1/missing/`);
  expect(missing.status()).toBe(404);
  expect(await missing.text()).toContain('/v1/_next/');

  expectErrors(BEACON_TO_STOPPED_SERVER);
  await server.stop();
  for (const [path, version] of [
    ['v1/', 'v1'],
    ['', 'v2'],
  ]) {
    await open(page, server.url + path);
    await expect(title(page)).toHaveText(`Acme ${version}`);
  }
});
