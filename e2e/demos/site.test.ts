import { liveDemo, open } from '../support/page';
import { expect, siteTest as test } from '../support/test';
import { exportDemo, replaceInSource, stageOf } from './testing/demo';
import { runProject } from './testing/run-project';

const GRIDS = 'playground/twenty-grids/';

test('of twenty Data Grids, only those near the screen are mounted', async ({ page }) => {
  await open(page, GRIDS);
  const demos = page.locator('[data-demo]');
  await expect(demos).toHaveCount(20);
  await expect(demos.first()).toHaveAttribute('data-state', 'live');
  await page.waitForLoadState('networkidle');
  expect(await page.locator('[data-demo][data-state="live"]').count()).toBeLessThanOrEqual(3);

  await demos.last().scrollIntoViewIfNeeded();
  await expect(demos.last()).toHaveAttribute('data-state', 'live');
  await expect(demos.nth(10)).toHaveAttribute('data-state', 'idle');
});

test('a page of demos starts with the scripts of a page of prose', async ({ request }) => {
  async function scriptsOf(path: string) {
    const html = await (await request.get(path)).text();
    return [...new Set(html.match(/_next\/static\/[\w./~-]+\.js/g))].sort();
  }
  const prose = await scriptsOf('x/introduction/installation/');
  expect(prose).not.toEqual([]);
  expect(await scriptsOf(GRIDS)).toEqual(prose);
  expect(await scriptsOf('x/react-data-grid/quickstart/')).toEqual(prose);
});

test('an edited picker runs in the page and in its export, which has its date library', async ({
  page,
}) => {
  await open(page, 'x/react-date-pickers/quickstart/#tailwind-StyledCalendar.tsx');
  const demo = await liveDemo(page, 'StyledCalendar');
  await replaceInSource(demo, '2025-06-12', '2031-03-04');
  await expect(stageOf(demo)).toContainText('March 2031');

  const files = await exportDemo(page, demo);
  expect(JSON.parse(files['package.json']).dependencies).toMatchObject({
    '@mui/x-date-pickers': '8.9.2',
    dayjs: expect.stringMatching(/^1\.\d+\.\d+$/),
  });
  const tab = await runProject(page, files);
  await expect(tab.getByText('March 2031')).toBeVisible();
  await expect(tab.getByRole('gridcell', { selected: true })).toHaveCSS('border-radius', '8px');
});
