import { liveDemo, nextFrames, open } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';
import { press, stageOf, startEditing } from './testing/demo';

const scrollOf = (page) => page.evaluate(() => scrollY);

test('autoFocus moves neither the page nor the focus, until the reader resets the demo', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1400, height: 900 });
  await open(page, 'scrolling/focus/');
  const demo = page.locator('[data-demo][data-state="live"]');
  const name = demo.getByRole('textbox', { name: 'Name', exact: true });
  await expect(name).not.toBeInViewport();
  await demo.waitFor();
  await nextFrames(page);
  expect(await scrollOf(page)).toBe(0);
  await expect(name).not.toBeFocused();

  const field = await startEditing(demo);
  await field.fill((await field.inputValue()).replace('<input', '<input placeholder="Ada"'));
  await expect(name).toHaveAttribute('placeholder', 'Ada');
  await expect(field).toBeFocused();

  await press(demo, 'Reset demo');
  await expect(name).toBeFocused();
});

test("a demo's effects and timers do not scroll the page as it mounts", async ({ page }) => {
  await open(page, 'scrolling/restless/');
  await expect(page.getByLabel('Town')).toHaveAttribute('data-asked', 'true');
  await nextFrames(page);
  expect(await scrollOf(page)).toBe(0);
});

test('a placeholder link or form leaves the reader at the demo, and a real link works', async ({
  page,
}) => {
  await open(page, 'scrolling/crumbs/');
  const demo = await liveDemo(page, 'Crumbs');
  async function expectToStay(text: string) {
    const target = stageOf(demo).getByText(text, { exact: true });
    await target.hover();
    const before = [page.url(), await scrollOf(page)];
    await target.click();
    await nextFrames(page);
    expect([page.url(), await scrollOf(page)]).toEqual(before);
  }
  await expectToStay('Catalogue');

  const field = await startEditing(demo);
  await field.fill(`export default () => (
    <form>
      <a href="">Empty</a> <a href="#top">Top</a> <a href="#tents">Missing</a>
      <a href="#" onClick={(event) => event.stopPropagation()}>Stopped</a>
      <a href="#" onClick={(event) => (event.currentTarget.title = event.defaultPrevented)}>Router</a>
      <input name="q" aria-label="Query" /> <button>Send</button>
      <a href="#end">Real</a> <b id="end" />
    </form>
  );`);
  for (const text of ['Empty', 'Top', 'Missing', 'Stopped', 'Router', 'Send']) {
    await expectToStay(text);
  }
  await expect(stageOf(demo).getByText('Router')).toHaveAttribute('title', 'false');
  await stageOf(demo).getByText('Real').click();
  await expect(page).toHaveURL(/#end$/);
});

test('the link to a demo reopens its source, and follows its language and styling', async ({
  page,
}) => {
  await open(page, 'demos/editing/#tailwind-Counter.tsx');
  const demo = await liveDemo(page, 'Counter');
  await press(demo, 'Hide source');
  await demo.getByRole('link', { name: 'Link to this demo' }).click();
  await expect(demo.getByRole('tab', { selected: true })).toHaveText('Counter.tsx');

  await press(demo, 'JS');
  await press(demo, 'CSS');
  await expect(page).toHaveURL(/#css-Counter\.js$/);
  await page.reload();
  await expect(demo.getByRole('tab', { selected: true })).toHaveText('Counter.jsx');
  await expect(stageOf(demo).getByRole('button')).toHaveText('css 0');
});
