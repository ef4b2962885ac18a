import { findViolations, holdScripts, open, PHONE } from '../support/page';
import { expect } from '../support/test';
import { asStaticHost, layoutShift, receiverTest as test, settledShift } from './support';

test('a rating, its comment and the page view arrive in the report', async ({
  page,
  preview,
  expectErrors,
}) => {
  await open(page, `${preview.url}guide/code/`);
  const form = page.locator('.vt-feedback');
  const no = form.getByRole('button', { name: 'No' });
  await no.press('Enter');
  await expect(form.getByRole('status')).toHaveText('Feedback submitted');
  await page.keyboard.press('Tab');
  await page.keyboard.type('No <b>example</b> here');

  expectErrors(/503/);
  await page.route('**/receiver', (route) => route.fulfill({ status: 503 }));
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(form.getByRole('status')).toHaveText(
    "Couldn't submit feedback. Please try again later.",
  );
  await expect(form.getByRole('textbox')).toHaveValue('No <b>example</b> here');
  expect(await findViolations(page)).toEqual([]);

  await page.unroute('**/receiver');
  await page.keyboard.press('Enter');
  await expect(form.getByRole('textbox')).toBeHidden();
  await expect(no).toBeFocused();
  expect(await preview.report()).toMatch(
    /1 +0 +\/kit\/guide\/code\/\n.*No, .*\n +│ No <b>example<\/b> here/,
  );

  await open(page, `${preview.url}zh/`);
  await expect(form.getByRole('group', { name: '本页对你有帮助吗？' })).toBeVisible();
  await expect
    .poll(async () => JSON.parse(await preview.report('--json')).views)
    .toContainEqual({ page: '/kit/zh/', views: 1 });
  await page.close();
});

test('"Feedback submitted" is never said of an unsent comment, and the box opens again', async ({
  page,
  preview,
}) => {
  await open(page, `${preview.url}guide/code/`);
  const form = page.locator('.vt-feedback');
  const [status, box] = [form.getByRole('status'), form.getByRole('textbox')];
  await form.getByRole('button', { name: 'No' }).click();
  await expect(status).toHaveText('Feedback submitted');
  expect((await status.boundingBox()).y).toBeLessThan((await box.boundingBox()).y);
  await box.fill('Too short');
  await expect(status).toBeEmpty();
  await form.getByRole('button', { name: 'Send comment' }).click();
  await expect(status).toHaveText('Feedback submitted');

  await form.getByRole('button', { name: 'Edit your comment' }).click();
  await expect(box).toBeFocused();
  await page.keyboard.press('End');
  await page.keyboard.type(', and wrong');
  await expect(status).toBeEmpty();
  await form.getByRole('button', { name: 'Send comment' }).click();
  await expect(box).toBeHidden();
  expect((await preview.report()).match(/Too short.*/g)).toEqual(['Too short, and wrong']);
});

test("a crawler sends no beacon, where a reader's browser does", async ({ context, preview }) => {
  for (const [path, userAgent] of [
    ['guide/code/', 'Mozilla/5.0 (compatible; Googlebot/2.1)'],
    ['guide/prose/', 'Mozilla/5.0 (Linux; Android 12; CUBOT X30) Chrome/140'],
  ]) {
    const page = await context.newPage();
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, 'userAgent', { value });
    }, userAgent);
    await open(page, preview.url + path);
    await page.waitForLoadState('networkidle');
    // It sends whatever is waiting.
    await page.evaluate(() => window.dispatchEvent(new Event('pagehide')));
  }
  await expect
    .poll(async () => JSON.parse(await preview.report('--json')).views)
    .toEqual([{ page: '/kit/guide/prose/', views: 1 }]);
});

test('the form turns up without moving anything', async ({ page, preview }) => {
  await page.setViewportSize({ ...PHONE, height: 2000 });
  const release = await holdScripts(page);
  await page.goto(`${preview.url}zhuanlan/`, { waitUntil: 'commit' });
  const before = await settledShift(page);
  release();
  await expect(page.getByText('Was this page helpful?')).toBeInViewport();
  expect((await layoutShift(page)) - before).toBe(0);
  await page.close();
});

test('on a static host, a site with nothing configured has no form, ad, prompt or beacon', async ({
  page,
  preview,
}) => {
  const bodies: Promise<string>[] = [];
  const posts: string[] = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  page.on('response', (response) => {
    if (['script', 'document'].includes(response.request().resourceType())) {
      bodies.push(response.text());
    }
  });
  await asStaticHost(page);
  await open(page, `${preview.url}guide/code/`);
  await page.waitForLoadState('networkidle');

  await expect(page.locator('.vt-feedback')).toBeHidden();
  await expect(page.locator('.vt-ad, .vt-consent')).toHaveCount(0);
  const code = (await Promise.all(bodies)).join();
  const marks = ['vt-main', 'vt-ad-card', 'vitrine-consent', 'feedback.commentUp'];
  expect(marks.filter((mark) => code.includes(mark))).toEqual(['vt-main']);
  expect(posts).toEqual([]);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the announcement survives a network-first fetch', async ({ page, context, preview }) => {
    await context.route('**/relay.js', (route) =>
      route.fulfill({
        contentType: 'text/javascript',
        body: 'onfetch = (event) => event.respondWith(fetch(event.request));',
      }),
    );
    await open(page, preview.url);
    await page.evaluate(async () => {
      const scope = '/kit/guide/';
      const registration = await navigator.serviceWorker.register('/kit/relay.js', { scope });
      while (!registration.active) await new Promise(requestAnimationFrame);
    });
    const response = await page.goto(`${preview.url}guide/code/`);
    expect(response.fromServiceWorker()).toBe(true);
    await expect(page.getByText('Was this page helpful?')).toBeVisible();
    await page.close();
  });
});
