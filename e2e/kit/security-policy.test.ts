import type { Page } from '@playwright/test';
import { addSecurityPolicy } from '../../packages/docs-next/src/output/security-policy';
import { exportDemo, press, replaceInSource, stageOf } from '../demos/testing/demo';
import { POLICY } from '../support/manual';
import { liveDemo, mountAllDemos, open } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

/** Serves the built pages as a build with this policy would, which saves a second build. */
async function serveWithPolicy(page: Page, policy: string, as: 'meta' | 'header' = 'meta') {
  const violations: string[] = [];
  await page.exposeFunction('reportViolation', (text) => violations.push(text));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) =>
      window.reportViolation(`${event.effectiveDirective} ${event.blockedURI}`),
    ),
  );
  await page.route(/\/kit\/([^.]*\/)?$/, async (route) => {
    const response = await route.fetch();
    const header = { 'content-security-policy': policy.replace(/\s+/g, ' ').trim() };
    await route.fulfill({
      response,
      ...(as === 'meta'
        ? { body: addSecurityPolicy(await response.text(), policy) }
        : { headers: { ...response.headers(), ...header } }),
    });
  });
  return violations;
}

const AS_HEADER = POLICY.replace('script-src', "$& 'unsafe-inline'");

for (const [as, policy] of [
  ['meta', POLICY],
  ['header', AS_HEADER],
] as const) {
  test(`a reader breaks no rule of the manual's policy, as a ${as}`, async ({ page }) => {
    const violations = await serveWithPolicy(page, policy, as);
    await page.goto('old/', { waitUntil: 'commit' });
    await expect(page).toHaveURL(/guide\/code\/$/);

    await open(page, 'guide/prose/');
    await press(page, 'Open settings');
    await press(page, 'Dark');
    await press(page, 'Right to left');
    await page.keyboard.press('Escape');
    await expect(page.locator('html')).toHaveAttribute('data-mode', 'dark');
    await expect(page.getByRole('dialog')).toHaveCount(0);

    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('combobox').fill('frozen col');
    await page.getByRole('option', { name: 'Frozen columns' }).first().click();
    await expect(page).toHaveURL(/#frozen-columns$/);
    const sent = page.waitForResponse((response) =>
      response.request().postData()?.includes('rating'),
    );
    await press(page, 'Yes');
    expect((await sent).status()).toBe(204);

    await open(page, 'demos/editing/');
    const demo = await liveDemo(page, 'Counter');
    await replaceInSource(demo, 'system {count}', 'edited {count}');
    await expect(stageOf(demo)).toHaveText('edited 0');
    for (const sandbox of ['StackBlitz', 'CodeSandbox']) {
      expect((await exportDemo(page, demo, sandbox))['src/Counter.tsx']).toContain('edited');
    }

    await press(demo, 'Phone width');
    await expect(demo.frameLocator('iframe').getByRole('button')).toHaveText('edited 0');

    await open(page, 'zh/demos/popups/');
    await mountAllDemos(page);
    const frame = page.frameLocator('iframe');
    await press(frame, 'Open menu');
    await expect(frame.getByRole('menuitem')).toHaveCSS('color', 'rgb(255, 255, 255)');
    expect(violations).toEqual([]);
  });
}

test('under the policy, a script that the build did not write does not run', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/Content Security Policy/);
  const violations = await serveWithPolicy(page, POLICY);
  await open(page, 'guide/code/');
  await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.body.append(script);
  });
  await expect.poll(() => violations).toEqual(['script-src-elem inline']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});
