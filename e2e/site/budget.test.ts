import { gzipSync } from 'node:zlib';
import { open } from '../support/page';
import { expect, siteTest as test } from '../support/test';

const JAVASCRIPT_BUDGET = 175_000;

for (const path of ['x/introduction/installation/', 'zh/x/introduction/installation/']) {
  test(`${path} loads at most 175 kB of JavaScript, and no stylesheet blocks it`, async ({
    page,
  }) => {
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    });
    await open(page, path);
    // What loads after hydration counts too: the ad, the feedback form, analytics and the worker.
    await expect(page.locator('.vt-ad[data-state=house]')).toBeVisible();
    await expect(page.locator('.vt-feedback button').first()).toBeVisible();
    for (const mark of ['page_view', 'serviceWorker.register']) {
      await expect
        .poll(async () => (await Promise.all(scripts)).some((body) => body.includes(mark)))
        .toBe(true);
    }

    const bytes = (await Promise.all(scripts)).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
    console.log(`${path}: ${bytes} bytes of gzipped JavaScript`);
    // React alone is more than this: a lower figure would mean that scripts went uncounted.
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThanOrEqual(JAVASCRIPT_BUDGET);

    const resources = await page.evaluate(() =>
      performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
    );
    expect(resources.filter(({ name }) => name.endsWith('.css'))).not.toEqual([]);
    expect(resources.filter((entry) => entry.renderBlockingStatus === 'blocking')).toEqual([]);
  });
}

test('a page is painted and styled while every stylesheet is still on its way', async ({
  page,
}) => {
  await page.route('**/*.css', () => {});
  await page.goto('x/introduction/installation/', { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
  await expect(page.locator('.vt-app-bar')).toHaveCSS('position', 'sticky');
});

test('no page is prefetched until the reader heads for its link', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/licensing/')) fetched.push(request.url());
  });
  await open(page, 'x/introduction/installation/');
  await page.waitForLoadState('networkidle');
  expect(fetched).toEqual([]);

  await page.locator('.vt-sidebar').getByRole('link', { name: 'Licensing' }).hover();
  await expect.poll(() => fetched.length).toBe(1);

  await page.locator('.vt-sidebar').getByRole('link', { name: 'Licensing' }).click();
  await expect(page.locator('h1')).toHaveText('Licensing');
  expect(fetched).toHaveLength(1);
});
