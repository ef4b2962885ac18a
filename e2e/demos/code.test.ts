import { open, readClipboard } from '../support/page';
import { expect, fixtureTest as test } from '../support/test';

const SOURCE = "run(a);\n\nif (b) {\n\tstop('</script>');\n}";

test.beforeEach(({ page }) => open(page, 'guide/code/'));

test('a copy and a selection of numbered, highlighted lines are exactly the source', async ({
  page,
}) => {
  const block = page.locator('.vt-code', { hasText: 'run.js' });
  await expect(block.locator('.marked')).toHaveText(['run(a);', 'if (b) {']);
  const number = await block
    .locator('.line')
    .first()
    .evaluate((line) => getComputedStyle(line, '::before').content);
  expect(number).toContain('counter(line)');

  await block.getByRole('button').click();
  await expect.poll(() => readClipboard(page)).toBe(SOURCE);

  await page.evaluate(() => navigator.clipboard.writeText(''));
  await block.locator('code').selectText();
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => readClipboard(page)).toBe(SOURCE);
});

test('a copy of shell lines drops the prompt and keeps a variable', async ({ page }) => {
  const block = page.locator('.vt-code', { hasText: '$EDITOR' });
  await block.hover();
  await block.getByRole('button').click();
  await expect.poll(() => readClipboard(page)).toBe('npm i kit\n$EDITOR a.txt');
});

test('a diff tells its added lines from its removed ones', async ({ page }) => {
  const [added, removed] = [page.locator('.line.added'), page.locator('.line.removed')];
  await expect(added).toHaveText('+const fresh = 2;');
  await expect(removed).toHaveText('-const old = 1;');
  await expect(added).not.toHaveCSS(
    'background-color',
    await removed.evaluate((line) => getComputedStyle(line).backgroundColor),
  );
});

test('the choice of a tab is remembered', async ({ page }) => {
  await page.getByRole('tab', { name: 'pnpm' }).click();
  await page.reload();
  await expect(page.getByRole('tabpanel')).toHaveText('pnpm add kit');
});
