import { createRequire } from 'node:module';
import { liveDemo, open, readClipboard } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';
import { FIXTURE } from '../support/vitrine';
import { exportDemo, press, replaceInSource, stageOf } from './testing/demo';
import { runProject } from './testing/run-project';

const versionOf = (name: string) => createRequire(`${FIXTURE}/`)(`${name}/package.json`).version;

const STYLINGS = {
  system: ['MUI System', 'rgb(0, 0, 128)'],
  tailwind: ['Tailwind', 'rgb(0, 128, 0)'],
  css: ['CSS', 'rgb(128, 0, 0)'],
};

for (const [styling, [label, color]] of Object.entries(STYLINGS)) {
  test(`view, copy and export match the choice of ${styling}, and the export runs`, async ({
    page,
  }) => {
    await open(page, 'demos/editing/');
    const demo = await liveDemo(page, 'Counter');
    await press(demo, label);
    await press(demo, 'Show source');
    await expect(stageOf(demo).getByText(`${styling} 0`)).toHaveCSS('color', color);

    const projects = {};
    for (const [language, path, call] of [
      ['TS', 'src/Counter.tsx', 'useState<number>(0)'],
      ['JS', 'src/Counter.jsx', 'useState(0)'],
    ]) {
      await press(demo, language);
      await expect(demo.locator('pre')).toContainText(call);
      const shown = `${await demo.locator('code').textContent()}\n`;
      expect(shown).toContain(`${styling} {count}`);
      await demo.locator('.vt-copy').click();
      await expect.poll(() => readClipboard(page)).toBe(shown);
      projects[language] = await exportDemo(page, demo);
      expect(projects[language][path]).toBe(shown);
    }

    const tab = await runProject(page, projects[styling === 'css' ? 'JS' : 'TS']);
    const button = tab.getByRole('button');
    await button.click();
    await expect(button).toHaveText(`${styling} 1`);
    await expect(button).toHaveCSS('color', color);
    if (styling === 'tailwind') {
      await expect(button).toHaveCSS('padding', '20px');
      await tab.evaluate(() => (document.documentElement.dataset.mode = 'dark'));
      await expect(button).toHaveCSS('color', 'rgb(0, 255, 0)');
    }
  });
}

test('every file is shown and exported with its edits, and an alias is no dependency', async ({
  page,
}) => {
  await open(page, 'demos/editing/#Table.js');
  const demo = await liveDemo(page, 'Table');
  await expect(demo.getByRole('tab')).toHaveText(['Table.jsx', 'unit.js', 'rows.js', 'ids.js']);
  await demo.getByRole('tab', { name: 'unit.js' }).click();
  await replaceInSource(demo, 'in all', '总计');

  const files = await exportDemo(page, demo, 'CodeSandbox');
  expect(await exportDemo(page, demo, 'StackBlitz')).toEqual(files);
  const names = ['@emotion/react', '@emotion/styled', '@mui/material', 'react', 'react-dom'];
  expect(JSON.parse(files['package.json']).dependencies).toEqual(
    Object.fromEntries(names.map((name) => [name, versionOf(name)])),
  );
  const tab = await runProject(page, files);
  await expect(tab.locator('#root')).toHaveText('row 1, row 2 总计 </script>');
});

test("the chat gets the files, and its reply's address opens in a new tab", async ({
  page,
  context,
}) => {
  await page.route('**/kit/chat', (route) => route.fulfill({ json: { nextUrl: '/kit/guide/' } }));
  await open(page, 'demos/editing/');
  await press(await liveDemo(page, 'Table'), 'Open elsewhere');
  const [request, tab] = await Promise.all([
    page.waitForRequest('**/kit/chat'),
    context.waitForEvent('page'),
    page.getByRole('menuitem', { name: 'Edit in chat' }).click(),
  ]);

  await expect(tab).toHaveURL(/\/kit\/guide\/$/);
  const { files, ...rest } = request.postDataJSON();
  expect(rest).toEqual({
    name: 'Table',
    description: expect.stringContaining('Editing'),
    package: { name: '@mui/material', version: versionOf('@mui/material') },
  });
  expect(files.map(({ isEntry }) => isEntry)).toEqual([true, false, false, false]);
  expect(files[0]).toMatchObject({
    path: 'content/demos/table/Table.tsx',
    content: expect.stringContaining('</script>'),
  });
});
