import { liveDemo, open } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';
import { exportDemo, press, replaceInSource, stageOf } from './testing/demo';
import { runProject } from './testing/run-project';

test("a story is edited like any demo, inside the preview file's decorators", async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, 'demos/stories/');
  const demo = await liveDemo(page, 'Plain');
  const button = stageOf(demo).locator('button[data-theme="dark"]');
  await expect(button).toHaveText('Save');
  await expect(demo.locator('pre')).toHaveText('<Chip onClick={() => {}}>Save</Chip>');

  await replaceInSource(demo, 'Save', 'Keep');
  await expect(button).toHaveText('Keep');
});

test('a story that changes its args runs on the page and in its export, with no Storybook', async ({
  page,
}) => {
  await open(page, 'demos/stories/');
  const demo = await liveDemo(page, 'Toggle');
  await press(stageOf(demo), 'Bold');
  await expect(stageOf(demo).getByRole('button', { pressed: true })).toBeVisible();

  await press(demo, 'JS');
  const project = await exportDemo(page, demo);
  expect(project['package.json']).not.toContain('storybook');
  const tab = await runProject(page, project);
  await tab.getByRole('button', { name: 'Bold' }).click();
  await expect(tab.getByRole('button', { pressed: true })).toBeVisible();
});
