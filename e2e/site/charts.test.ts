import { liveDemo, open } from '../support/page';
import { expect, siteTest as test } from '../support/test';

const BAR = '.MuiBarElement-root';

async function openDemo(page, path, name) {
  await open(page, `x/react-charts/${path}/`);
  return (await liveDemo(page, name)).locator('.vt-stage');
}

test('pointing at a series highlights it and shows its values', async ({ page }) => {
  const demo = await openDemo(page, 'highlighting', 'FadeOthers');
  await demo.locator(BAR).first().hover();
  await expect(demo.locator(`${BAR}[data-highlighted]`)).toHaveCount(4);
  await expect(demo.locator(`${BAR}[data-faded]`)).toHaveCount(8);
  await expect(page.locator('.MuiChartsTooltip-root')).toContainText('$31,700');
});

test('clicking a bar reports its month', async ({ page }) => {
  const demo = await openDemo(page, 'bars', 'PickMonth');
  await demo.locator(BAR).nth(2).click();
  await expect(demo.getByRole('status')).toHaveText('Mar: $38,600');
});

test('the legend hides a series and brings it back', async ({ page }) => {
  const demo = await openDemo(page, 'legend', 'ToggleSeries');
  const line = demo.locator('.MuiLineElement-series-stores[d^="M"]');
  await expect(line).toHaveCount(1);
  await demo.getByRole('button', { name: 'Stores' }).click();
  await expect(line).toHaveCount(0);
  await demo.getByRole('button', { name: 'Stores (hidden)' }).click();
  await expect(line).toHaveCount(1);
});

test('a button zooms to its quarter', async ({ page, expectErrors }) => {
  expectErrors(/Missing license key/);
  const demo = await openDemo(page, 'zoom-and-pan', 'QuarterButtons');
  await demo.getByRole('button', { name: 'Q3' }).click();
  const labels = demo.locator('.MuiChartsAxis-directionX .MuiChartsAxis-tickLabel');
  await expect(labels).toHaveText(['Jul', 'Aug', 'Sep']);
});
