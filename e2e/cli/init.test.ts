import { execFileSync } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { writeFiles } from '../support/temp-site';
import { REPO, vitrine } from '../support/vitrine';

const test = base.extend<{ cwd: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async cwd({}, provide) {
    const folder = await mkdtemp(join(tmpdir(), 'vitrine-init-test-'));
    await provide(folder);
    await rm(folder, { recursive: true, force: true });
  },
});

const list = async (folder: string) => (await readdir(folder, { recursive: true })).sort();

for (const [args, message] of [
  [['taken'], 'taken already has files (notes.md), so nothing was written'],
  [['hidden'], 'hidden already has files (.env)'],
  [['taken/notes.md'], 'notes.md is a file'],
  [['taken/notes.md/docs'], 'docs is a file, or inside one'],
  [[], 'Name a folder for the new site'],
  [['my', 'docs'], '"docs" is one argument too many'],
  [['docs', '--force'], '"--force" is not an option of init'],
] as const) {
  test(`vitrine init ${args.join(' ')} is refused, and changes nothing`, async ({ cwd }) => {
    await writeFiles(cwd, { 'taken/notes.md': 'Mine', 'hidden/.env': 'A=1' });
    const before = await list(cwd);
    const { code, output } = await vitrine(['init', ...args], { cwd });
    expect(output).toContain(message);
    expect(code).toBe(1);
    expect(await list(cwd)).toEqual(before);
  });
}

test('vitrine init leaves nothing behind when it cannot pack', async ({ cwd }) => {
  const env = { PATH: cwd, TMPDIR: cwd };
  const { code, output } = await vitrine(['init', 'new/docs'], { cwd, env });
  expect(output).toContain('`npm pack` did not finish, so nothing was written');
  expect(code).toBe(1);
  expect(await list(cwd)).toEqual([]);
});

test('a released command names its own version, and fills a new repository', async ({ cwd }) => {
  for (const folder of ['dist', 'template']) {
    await cp(join(REPO, 'packages/docs-cli', folder), join(cwd, 'cli', folder), {
      recursive: true,
    });
  }
  await writeFiles(cwd, {
    'cli/package.json': JSON.stringify({
      name: '@vitrine/docs-cli',
      version: '1.2.3',
      type: 'module',
      dependencies: { '@vitrine/docs-next': '1.2.3' },
    }),
    'cli/run.js': "import { init } from './dist/commands/init.js';\nawait init(['.']);",
  });
  const site = join(cwd, 'Café docs');
  await mkdir(join(site, '.git'), { recursive: true });
  const output = execFileSync(process.execPath, ['../cli/run.js'], { cwd: site, encoding: 'utf8' });

  expect(output).not.toContain('cd ');
  const manifest = JSON.parse(await readFile(join(site, 'package.json'), 'utf8'));
  expect(manifest.name).toBe('cafe-docs');
  expect(manifest.dependencies['@vitrine/docs-cli']).toBe('^1.2.3');
  expect(manifest.overrides).toBeUndefined();
  expect(await readdir(site)).toEqual(expect.arrayContaining(['.git', '.gitignore', 'content']));
  expect(await readdir(site)).not.toContain('vendor');
});
