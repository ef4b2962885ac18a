import { findViolations, liveDemo, open, PHONE } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';
import { press, replaceInSource, stageOf, startEditing } from './testing/demo';

test.beforeEach(({ page }) => open(page, 'demos/editing/'));

test('errors show with their line over the last good render, and reset restores', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/On purpose/);
  const demo = await liveDemo(page, 'Counter');
  const problem = demo.getByRole('status');
  await replaceInSource(demo, 'system {count}', 'edited {count}');
  await expect(stageOf(demo)).toHaveText('edited 0');

  await replaceInSource(demo, '(0);', '(0;');
  await expect(problem).toContainText('Counter.tsx, line 4');
  await expect(stageOf(demo)).toHaveText('edited 0');

  await replaceInSource(demo, '(0;', "(0);\n  throw new Error('On purpose');");
  await expect(problem).toHaveText('Counter.tsx, line 5 On purpose');
  await expect(stageOf(demo)).toHaveText('edited 0');
  expect(await findViolations(page)).toEqual([]);

  await press(demo, 'JS');
  await expect(stageOf(demo)).toHaveText('system 0');
  await replaceInSource(demo, 'useState(0)', 'useState(7)');
  await expect(stageOf(demo)).toHaveText('system 7');
  await press(demo, 'TS');
  await expect(problem).toContainText('On purpose');

  await press(demo, 'Reset demo');
  await expect(problem).toHaveCount(0);
  await expect(demo.locator('pre')).not.toContainText('On purpose');
  await press(demo, 'JS');
  await expect(demo.locator('pre')).toContainText('useState(0)');
  await expect(stageOf(demo)).toHaveText('system 0');
});

test("any file can change, with all that the demo's packages export and nothing else", async ({
  page,
  expectErrors,
}) => {
  expectErrors(/Ratting/);
  const demo = await liveDemo(page, 'Table');
  await press(demo, 'Show source');
  await demo.getByRole('tab', { name: 'ids.ts' }).click();
  await replaceInSource(demo, '[1, 2]', '[3]');
  await expect(stageOf(demo)).toHaveText('row 3 in all </script>');

  await demo.getByRole('tab', { name: 'Table.tsx' }).click();
  await replaceInSource(demo, '{ Chip }', '{ Rating as Chip }');
  await expect(stageOf(demo).getByRole('radio').first()).toBeAttached();
  await replaceInSource(demo, 'Rating', 'Ratting');
  await expect(demo.getByRole('status')).toContainText(
    '“@mui/material” has no export named “Ratting”',
  );
});

test('an import that the demo does not have is explained', async ({ page }) => {
  const demo = await liveDemo(page, 'Counter');
  await replaceInSource(demo, "'react'", "'@mui/material'");
  await expect(demo.getByRole('status')).toContainText(
    'Counter.tsx, line 1 “@mui/material” is not available here.',
  );
});

test('the keyboard indents, undoes and leaves', async ({ page }) => {
  const demo = await liveDemo(page, 'Typed');
  const field = await startEditing(demo);
  const written = await field.inputValue();
  await expect(demo.getByText('Escape leaves')).toBeVisible();

  await page.keyboard.press('Tab');
  await expect(field).toHaveValue(`  ${written}`);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field).toHaveValue(written);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  await expect(field).toHaveValue(written);

  await page.keyboard.press('Escape');
  await expect(demo.locator('pre')).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(demo.locator(':focus')).toHaveCount(0);
});

test('the editor loads on first use, and moves nothing', async ({ page }) => {
  const demo = await liveDemo(page, 'Typed');
  await demo.locator('pre').scrollIntoViewIfNeeded();
  const before = await demo.boundingBox();
  const loadsTranspiler = page.waitForResponse(
    async (response) =>
      response.url().endsWith('.js') && (await response.text()).includes('disableESTransforms'),
  );
  await demo.locator('.line', { hasText: 'Small' }).click();
  await loadsTranspiler;
  await expect(demo.getByRole('textbox')).toBeFocused();
  expect(await demo.boundingBox()).toEqual(before);
  expect(await demo.getByRole('textbox').boundingBox()).toEqual(
    await demo.locator('code').boundingBox(),
  );
});

test('a click in the preview puts the caret at that place in the file', async ({ page }) => {
  const demo = await liveDemo(page, 'Counter');
  const line = demo.locator('.line', { hasText: 'system {count}' });
  const { width, height } = await line.boundingBox();
  await line.click({ position: { x: width - 4, y: height / 2 } });
  await expect(demo.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('!');
  await expect(stageOf(demo)).toHaveText('system 0!');
});

test('an edit keeps its stylesheet, which is read-only', async ({ page }) => {
  const demo = await liveDemo(page, 'Counter');
  await press(demo, 'CSS');
  await replaceInSource(demo, 'css {count}', 'edited');
  await expect(stageOf(demo).getByText('edited')).toHaveCSS('color', 'rgb(128, 0, 0)');
  await demo.getByRole('tab', { name: 'Counter.css' }).click();
  await expect(demo.locator('pre')).not.toHaveAttribute('aria-describedby');
});

test('the derived JavaScript is tidy, and renders the same', async ({ page }) => {
  const demo = await liveDemo(page, 'Typed');
  await press(demo, 'JS');
  const field = await startEditing(demo);
  await expect(field).toHaveValue(
    [
      '// The sizes on offer.',
      'const Size = {\n  Small: 0,\n  Large: 1,\n};\n',
      'const same = (x) => x;\n',
      "const labels = { first: 'Size' };\n",
      'export default function Typed() {\n  return <p>{same(`${labels.first} ${Size.Large}`)}</p>;\n}',
    ].join('\n'),
  );
  await expect(stageOf(demo)).toHaveText('Size 1');
  await replaceInSource(demo, '<p>', '<p>JS: ');
  await expect(stageOf(demo)).toHaveText('JS: Size 1');
});

test('on a phone the toolbar is one row, even while it says "Copied"', async ({ page }) => {
  await page.setViewportSize(PHONE);
  const toolbar = (await liveDemo(page, 'Table')).locator('.vt-demo-toolbar');
  expect((await toolbar.boundingBox()).height).toBeLessThan(50);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(toolbar, 'Copy source');
  await expect(toolbar).toContainText('Copied');
  expect((await toolbar.boundingBox()).height).toBeLessThan(50);
});

test('endless code ends as an error with its line, in a production build', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/loop was stopped|#301|keeps rendering/);
  const demo = await liveDemo(page, 'Counter');
  await replaceInSource(demo, 'system {count}', 'edited {count}');
  await expect(stageOf(demo)).toHaveText('edited 0');
  const field = demo.getByRole('textbox');
  const good = await field.inputValue();

  for (const [code, message] of [
    ['setCount(count + 1);', 'line 5 Render loop'],
    ['const rows = []; for (let i = 0; i < 3; ) rows.push(<li key={i} />);', 'line 5 This loop'],
    ['return <Counter />;', 'line 3 Too much recursion'],
  ]) {
    await field.fill(good.replace('(0);', `(0);\n${code}`));
    await expect(demo.getByRole('status')).toContainText(message);
    await expect(stageOf(demo)).toHaveText('edited 0');
    expect(await field.inputValue()).toContain(code);
  }
});

test('an error in a handler or a promise shows in the demo that caused it', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/In a handler|Later|No stack/);
  const other = await liveDemo(page, 'Typed');
  const demo = await liveDemo(page, 'Counter');
  const field = await startEditing(demo);
  for (const [handler, message] of [
    ["{ throw new Error('In a handler'); }", 'Counter.tsx, line 2 In a handler'],
    ["Promise.reject('No stack')", 'No stack'],
    ["new Promise((go) => (window.go = go)).then(() => { throw new Error('Later'); })", ''],
  ]) {
    await field.fill(
      `export default () =>\n<button onClick={() => ${handler}}>${handler.length}</button>;`,
    );
    await press(stageOf(demo), String(handler.length));
    await expect(demo.getByRole('status')).toHaveText(message);
  }
  await stageOf(other).getByText('Size 1').click();
  await page.evaluate('go()');
  await expect(demo.getByRole('status')).toHaveText('Counter.tsx, line 2 Later');
  await expect(page.locator('.vt-stage [role=alert]')).toHaveCount(0);
});
