import { cp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { hashFiles } from '../support/hash-files';
import { open } from '../support/page';
import { createTempSite } from '../support/temp-site';
import { expect, test } from '../support/test';
import { build, serve, vitrine } from '../support/vitrine';

const ODD_NAMES = ['v1.2', 'notes.txt', '[id]', '(a) b', 'c++', '@a;b=c,d&e'];
const demo = (body) => `export default function Demo() {\n  ${body}\n}\n`;
const DEMOS = '{{"demo": "Noisy.tsx"}}\n\n{{"demo": "Wide.tsx"}}\n';

const GOOD = {
  'vitrine.config.ts': "export default { title: 'Acme' };\n",
  'content/index.md': '# Acme\n\n{{"demo": "Basic.tsx"}}\n',
  'content/指南/kept.md': '# Kept\n',
  'content/Basic.tsx':
    "import styles from './Basic.module.css';\n\n" +
    demo('return <p className={styles.card}>Hello</p>;'),
  'content/Basic.module.css': '.card {\n  color: rgb(200, 0, 0);\n}\n',
  'content/one.md': `# One\n\n${DEMOS}`,
  'content/two.md': `# Two\n\n${DEMOS}`,
  'content/Noisy.tsx': demo("console.error('No key was given');\n  return <p>Noisy</p>;"),
  'content/Wide.tsx': demo('return <p>{window.innerWidth}</p>;'),
  ...Object.fromEntries(ODD_NAMES.map((name) => [`content/${name}.md`, `# Of ${name}\n`])),
};

let site;
let out;
let built;
let log;

test.beforeAll(async () => {
  site = await createTempSite(GOOD);
  out = join(site.root, 'out');
  log = await build(site.root);
  expect(log).toContain('Wrote 10 pages to out/');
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

const readBuildId = async () =>
  (await readdir(join(out, '_next/static'))).find((name) => /^[\da-f]{20}$/.test(name));

test('the build id follows the output, so undoing an edit gives the cold build again', async () => {
  const before = await readBuildId();

  // Next is told nothing of this file, and no page changes.
  await site.write({ 'public/note.txt': 'A note' });
  await build(site.root);
  const id = await readBuildId();
  expect(id).not.toBe(before);
  for (const file of ['index.html', '指南/kept/index.html', '指南/kept/index.txt']) {
    expect(await readFile(join(out, file), 'utf8'), file).toContain(id);
  }

  await rm(join(site.root, 'public'), { recursive: true });
  await build(site.root);
  expect(await hashFiles(out)).toEqual(built);
});

test('a site that is copied with its caches keeps the classes of its CSS modules', async () => {
  const copy = await createTempSite({});
  try {
    await cp(site.root, copy.root, { recursive: true, verbatimSymlinks: true });
    await build(copy.root);
    const html = await readFile(join(copy.root, 'out/index.html'), 'utf8');
    const [, name] = /<p class="([^"]+)">Hello/.exec(html) ?? [];
    expect(html).toContain(`.${name?.split(' ').at(-1)}`);
  } finally {
    await copy.remove();
  }
});

test('the log has a line for each step, and says once what a demo logs or throws', () => {
  expect(log.match(/^› \w+/gm)).toEqual(['› Compiling', '› Bundling', '› Rendering']);
  expect(log.match(/No key was given/g)).toHaveLength(1);
  expect(log.match(/content\/Wide\.tsx: .*window is not defined\n +Hint: /g)).toHaveLength(1);
  expect(log).not.toMatch(/^\s+at |\r/m);
});

test('a page is its HTML, its data and its Markdown', async () => {
  expect(await readdir(join(out, '指南/kept'))).toEqual([
    'index.html',
    'index.html.md',
    'index.txt',
  ]);
});

test('pages with odd names open by link in the same document, and by address', async ({ page }) => {
  const server = await serve('preview', site.root);
  try {
    for (const name of ODD_NAMES) {
      await open(page, server.url);
      await page.evaluate(() => (window.sameDocument = true));
      await page
        .locator('.vt-sidebar')
        .getByRole('link', { name: `Of ${name}`, exact: true })
        .click();
      await expect(page.locator('h1')).toHaveText(`Of ${name}`);
      expect(await page.evaluate(() => window.sameDocument), name).toBe(true);
      expect(decodeURIComponent(new URL(page.url()).pathname)).toBe(`/${name}/`);
      await page.reload();
      await expect(page.locator('h1')).toHaveText(`Of ${name}`);
    }
    await page.close();
  } finally {
    await server.stop();
  }
});

test('a withheld demo is counted, and shows its note and its source in place of running', async ({
  page,
}) => {
  await site.write({
    'vitrine.config.ts':
      "export default { title: 'Acme', demos: { withhold: () => 'Needs a <key>.' } };\n",
  });
  expect(await build(site.root)).toContain('Withheld 3 demos:');
  const server = await serve('preview', site.root);
  try {
    await open(page, server.url);
    const demo = page.locator('[data-demo=Basic]');
    await expect(demo.getByRole('note')).toHaveText('Needs a <key>.');
    await expect(demo.locator('pre')).toContainText('Hello</p>');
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
