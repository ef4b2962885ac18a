import { liveDemo, open, storeSettings } from '../support/page';
import { expect, siteTest as test } from '../support/test';

async function openDemo(page, path, name) {
  await open(page, `x/${path}/`);
  return (await liveDemo(page, name)).locator('.vt-stage');
}

async function edgesOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { left: x, right: x + width, top: y, bottom: y + height };
}

/** An element's one line of text, with its characters in their order on the screen. */
const readFromLeft = (locator) =>
  locator.evaluate(({ firstChild: text }) => {
    const range = new Range();
    const placed = [...text.data].map((character, index) => {
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return { character, left: range.getBoundingClientRect().left };
    });
    return placed
      .sort((a, b) => a.left - b.left)
      .map(({ character }) => character)
      .join('');
  });

test.describe('right to left', () => {
  test.beforeEach(({ page }) => storeSettings(page, { 'vitrine-direction': 'rtl' }));

  test("a chart's labels are beside their axes, and inside the drawing", async ({ page }) => {
    const demo = await openDemo(page, 'react-charts/axis', 'TiltedTicks');
    const label = (text) => demo.locator('svg text', { hasText: text });
    const axis = await edgesOf(demo.locator('.MuiChartsAxis-directionX .MuiChartsAxis-line'));
    expect((await edgesOf(label('Ridge tent'))).top).toBeGreaterThan(axis.top);
    expect((await edgesOf(label('$300'))).right).toBeLessThan(axis.left);
    expect((await edgesOf(label('Free delivery'))).right).toBeLessThanOrEqual(axis.right);
  });

  test('English figures keep their order, and buttons are mirrored', async ({ page }) => {
    const demo = await openDemo(page, 'react-data-grid/pagination', 'PageSizes');
    expect(await readFromLeft(demo.getByText('of 240'))).toBe('1–5 of 240');
    const button = (name) => edgesOf(demo.getByRole('button', { name }));
    expect((await button('next page')).left).toBeLessThan((await button('previous page')).left);
  });

  test('a nested row is indented from the right', async ({ page, expectErrors }) => {
    expectErrors(/Missing license key/);
    const demo = await openDemo(page, 'react-data-grid/tree-data', 'FileTree');
    const [folder, file] = [demo.getByText('Finance'), demo.getByText('budget.csv')];
    expect((await edgesOf(file)).right).toBeLessThan((await edgesOf(folder)).right - 8);
  });
});

test("dense reaches a picker's field", async ({ page }) => {
  await storeSettings(page, { 'vitrine-dense': 'true' });
  const demo = await openDemo(page, 'react-date-pickers/date-picker', 'DeliveryDate');
  await expect(demo.locator('.MuiPickersInputBase-root')).toHaveCSS('height', '40px');
});
