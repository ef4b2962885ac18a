import { readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { hashFiles } from '../support/hash-files';
import { open } from '../support/page';
import { createTempSite } from '../support/temp-site';
import { expect, test } from '../support/test';
import { build, serve, vitrine } from '../support/vitrine';

const GOOD = {
  'vitrine.config.ts': "export default { title: 'Acme' };\n",
  'content/index.md': '# Acme\n\n{{"demo": "Basic.tsx"}}\n',
  'content/edited.md': '# Edited\n',
  'content/指南/kept.md': '# Kept\n',
  'content/Basic.tsx': 'export default function Basic() {\n  return <p>Hello</p>;\n}\n',
};

let site;
let out;
let built;

test.beforeAll(async () => {
  site = await createTempSite(GOOD);
  out = join(site.root, 'out');
  expect(await build(site.root)).toMatch(/Wrote 3 pages to out\//);
  built = await hashFiles(out);
});
test.afterEach(() => site.write(GOOD));
test.afterAll(() => site.remove());

test('every mistake is reported together, with no stack, and out/ stays whole', async () => {
  const mistakes = {
    'content/front.md': '---\ntitle: [unclosed\n---\n\n# Front\n',
    'content/comma.md': '# Comma\n\n{{"demo": "Basic.tsx",}}\n',
    'content/missing.md': '# Missing\n\nText.\n\n{{"demo": "Basik.tsx"}}\n',
  };
  await site.write({
    ...mistakes,
    'vitrine.config.ts': "export default {\n  title: 'Acme',\n  basepath: '/docs',\n};\n",
  });
  const { code, output } = await vitrine(['build'], { cwd: site.root });
  for (const file of Object.keys(mistakes)) await rm(join(site.root, file));

  expect(code).toBe(1);
  expect(output).toMatch(/^vitrine\.config\.ts:3: .*"basepath".*\n {2}Hint: .*basePath/m);
  expect(output).toMatch(/^content\/front\.md:\d: .+\n {2}Hint: .+/m);
  expect(output).toMatch(/^content\/comma\.md:3: .+\n {2}Hint: .*comma/m);
  expect(output).toMatch(/^content\/missing\.md:5: .*Basik\.tsx.*\n {2}Hint: .*Basic\.tsx/m);
  expect(output).toContain('The build stopped with 4 errors; out/ is unchanged.');
  expect(output).not.toMatch(/^\s+at /m);
  expect(await hashFiles(out)).toEqual(built);
});

test('a failure of the bundler names the file, with no stack, and out/ stays whole', async () => {
  await site.write({ 'vitrine.client.tsx': "import './nowhere';\nexport default {};\n" });
  const { code, output } = await vitrine(['build'], { cwd: site.root });
  await rm(join(site.root, 'vitrine.client.tsx'));

  expect(code).toBe(1);
  expect(output).toContain('vitrine.client.tsx:1');
  expect(output).not.toMatch(/^\s+at /m);
  expect(await hashFiles(out)).toEqual(built);
});

test('a build that was killed while it swapped folders loses nothing', async () => {
  await rename(out, join(site.root, '.vitrine/previous-out'));
  await site.write({ 'content/index.md': ':::info\nUnclosed\n' });
  expect((await vitrine(['build'], { cwd: site.root })).code).toBe(1);
  expect(await hashFiles(out)).toEqual(built);
});

test('an edit renders no other page of prose, and undoing it gives the cold build again', async () => {
  const buildId = async () =>
    (await readdir(join(out, '_next/static'))).find((name) => /^[\da-f]{20}$/.test(name));
  const before = await buildId();

  await site.write({ 'content/edited.md': '# Edited\n\nWith more to search.\n' });
  expect(await build(site.root)).toContain('Unchanged pages, copied from the last build: 1');
  expect(await buildId()).not.toBe(before);
  const kept = await readFile(join(out, '指南/kept/index.txt'), 'utf8');
  expect(kept).toContain(await buildId());
  expect(kept).toContain(`/search/${await readdir(join(out, '_vitrine/search'))}/`);

  await site.write(GOOD);
  expect(await build(site.root)).toContain('Unchanged pages, copied from the last build: 1');
  expect(await hashFiles(out)).toEqual(built);
});

test('a withheld demo is counted, and shows its note and its source in place of running', async ({
  page,
}) => {
  await site.write({
    'vitrine.config.ts':
      "export default { title: 'Acme', demos: { withhold: () => 'Needs a <key>.' } };\n",
  });
  expect(await build(site.root)).toContain('Withheld 1 demo:');
  const server = await serve('preview', site.root);
  try {
    await open(page, server.url);
    const demo = page.locator('[data-demo=Basic]');
    await expect(demo.getByRole('note')).toHaveText('Needs a <key>.');
    await expect(demo.locator('pre')).toContainText('<p>Hello</p>');
    await expect(demo.locator('.vt-stage')).toHaveCount(0);
    await page.close();
  } finally {
    await server.stop();
  }
});

for (const [args, message] of [
  [['biuld'], '"biuld" is not a command'],
  [['preview', '--port', 'eighty'], '--port is "eighty", which is not a port'],
  [['build', '--fast'], "Unknown option '--fast'"],
  [['preview', 'content'], 'holds no built site. Run `vitrine build` first.'],
  [['build', 'nowhere'], 'This folder has no config file.'],
]) {
  test(`vitrine ${args.join(' ')} says what is wrong`, async () => {
    const { code, output } = await vitrine(args, { cwd: site.root });
    expect(code).toBe(1);
    expect(output).toContain(message);
  });
}
