import { spawnSync } from 'node:child_process';
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hashFiles } from '../support/hash-files';
import { open } from '../support/page';
import { createTempSite } from '../support/temp-site';
import { expect, test } from '../support/test';
import { BIN, build, serve, start, vitrine } from '../support/vitrine';

const asOnWindows = (text: string) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

const FILES = {
  'vitrine.config.ts': Buffer.from(asOnWindows("export default {\n title: 'Acme' };\n"), 'utf16le'),
  'vitrine.client.tsx': "import './brand';\nexport default {};\n",
  'brand.ts': "Object.assign(globalThis, { brand: 'one' });\n",
  'content/index.md': asOnWindows('# Acme\n\n{{"demo": "Basic.tsx"}}\n'),
  'content/old.md': '# Old\n',
  'content/gone.md': '# Gone\n',
  'content/Basic.tsx': asOnWindows(`import words from './words.json';
import styles from './basic.module.css';

export default function Basic() {
  return <p className={styles.word}>{words.hello}</p>;
}
`),
  'content/words.json': '{\r\n  "hello": "Grüß Gott"\r\n}\r\n',
  'content/basic.module.css': asOnWindows('.word {\n  color: rgb(1, 2, 3);\n}\n'),
  'public/notes.txt': 'one',
};

let site;
/** The files of the last build that finished. */
let built;

const readOut = () => hashFiles(join(site.root, 'out'));
const readBuildId = async () =>
  (await readdir(join(site.root, 'out/_next/static'))).find((name) => /^[\da-f]{20}$/.test(name));

/** Overwrites the second half of every file, but the note of the site's folder: without that, no cache is tried. */
async function damage(folder: string) {
  for (const path of Object.keys(await hashFiles(folder))) {
    if (path.endsWith('-folder.txt')) continue;
    const bytes = await readFile(join(folder, path));
    await writeFile(join(folder, path), bytes.fill('?', bytes.length >> 1));
  }
}

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  site = await createTempSite(FILES);
  await build(site.root);
  built = await readOut();
});
test.afterAll(() => site.remove());

test('files saved on Windows make a site that runs, under one build id', async ({ page }) => {
  const server = await serve('preview', site.root);
  try {
    await open(page, server.url);
    await expect(page.locator('.vt-stage').getByText('Grüß Gott')).toHaveCSS(
      'color',
      'rgb(1, 2, 3)',
    );

    // Next loads a whole page when a payload has another id than the document.
    await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
    await page.getByRole('link', { name: 'Old' }).first().click();
    await expect(page.getByRole('heading', { name: 'Old' })).toBeVisible();
    expect(await page.evaluate('window.isSameDocument')).toBe(true);
    await page.close();
  } finally {
    await server.stop();
  }
});

test('a killed build leaves out/ whole, and two at once then both succeed', async () => {
  const killed = start(['build'], { cwd: site.root });
  killed.child.stdout.on('data', () => {
    if (killed.output().includes('Rendering')) killed.child.kill('SIGKILL');
  });
  expect(await killed.closed).toEqual([null, 'SIGKILL']);
  expect(await readOut()).toEqual(built);

  const outputs = await Promise.all([build(site.root), build(site.root)]);
  expect(outputs.filter((output) => output.includes('Waiting for another'))).not.toEqual([]);
  expect(await readOut()).toEqual(built);
});

test('the build id follows a file that only the bundler knows of', async () => {
  const before = await readBuildId();
  await site.write({ 'brand.ts': FILES['brand.ts'].replace('one', 'two') });
  await build(site.root);

  expect(await readBuildId()).not.toBe(before);
  expect(await readFile(join(site.root, 'out/index.html'), 'utf8')).toContain(await readBuildId());
  // A page with no demo has the new scripts too.
  const [withDemo, prose] = await Promise.all(
    ['index.html', 'old/index.html'].map(async (page) =>
      (await readFile(join(site.root, 'out', page), 'utf8')).match(/<script src="[^"]+"/g),
    ),
  );
  expect(prose).toEqual(withDemo);
});

test('after edits, a cached build equals one whose every cache was damaged', async () => {
  await site.write({ 'content/words.json': '{ "hello": "Servus" }' });
  await rename(join(site.root, 'content/old.md'), join(site.root, 'content/new.md'));
  await rm(join(site.root, 'content/gone.md'));
  await build(site.root);
  built = await readOut();
  expect(
    Object.keys(built)
      .filter((path) => /^\w+\/index\.html$/.test(path))
      .sort(),
  ).toEqual(['en/index.html', 'new/index.html']);

  await damage(join(site.root, '.vitrine'));
  expect(await build(site.root)).toContain('Trying again without its cache');
  expect(await readOut()).toEqual(built);
});

test('a build with no room says so, and leaves out/ whole for the next', async () => {
  test.skip(process.platform === 'win32', 'It needs ulimit.');
  // In blocks of 512 bytes. With the first, our own files do not fit; with the second, Next's.
  for (const blocks of [1, 200]) {
    await site.write({ 'content/new.md': `# Changed ${blocks}\n` });
    const command = `ulimit -f ${blocks}; exec "$0" "$1" build`;
    const { status, stderr } = spawnSync('sh', ['-c', command, process.execPath, BIN], {
      cwd: site.root,
      encoding: 'utf8',
    });
    expect(stderr).toMatch(/The disk has no room[^]*out\/ is unchanged/);
    expect(status).toBe(1);
    expect(await readOut()).toEqual(built);
  }

  await site.write({ 'content/new.md': FILES['content/old.md'] });
  await build(site.root);
  expect(await readOut()).toEqual(built);
});

test('vitrine dev serves a page when every cache is damaged', async () => {
  const other = await createTempSite({
    'vitrine.config.ts': FILES['vitrine.config.ts'],
    'content/index.md': '# Served',
  });
  async function readHome() {
    const server = await serve('dev', other.root);
    return fetch(server.url)
      .then((response) => response.text())
      .finally(server.stop);
  }
  try {
    await readHome();
    await damage(join(other.root, '.vitrine'));
    expect(await readHome()).toContain('>Served</h1>');
  } finally {
    await other.remove();
  }
});

test('input past the limits is refused by name in 256 MB of heap', async () => {
  const huge = await createTempSite({
    'vitrine.config.ts': "export default { title: 'Acme' };",
    'content/size.md': Buffer.alloc(400e6, 'a\n'),
    'content/lines.md': 'a\n\n'.repeat(300_000),
    'content/cells.md': `|a|\n|-|\n${'|a'.repeat(400_000)}`,
    'content/quotes.md': '>'.repeat(90_000),
    'content/demo.md': '{{"demo": "Rows.tsx"}}',
    'content/Rows.tsx': `export default [${'1,'.repeat(5e6)}];`,
  });
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  const { code, output } = await vitrine(['build'], { cwd: huge.root, env }).finally(huge.remove);

  expect(output.match(/^content\/\w+/gm)).toEqual(
    ['cells', 'demo', 'lines', 'quotes', 'size'].map((name) => `content/${name}`),
  );
  expect(output).toContain('content/Rows.tsx is larger than 2 MB');
  expect(code).toBe(1);
});
