import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { findViolations, liveDemo, open } from '../support/page';
import { REPO } from '../support/vitrine';
import { test as base, expect, gitUrl, type Project } from './support';
import { startScopeRegistry } from './support/scope-registry';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async registry({}, provide) {
    const registry = await startScopeRegistry();
    await provide(registry);
    registry.stop();
  },
});

/** Also shows that the registry would have heard of a request from this folder. */
async function expectNothingAsked(registry, project: Project, manager: 'npm' | 'pnpm') {
  expect(registry.requests).toEqual([]);
  await project.tryRun(manager, ['add', '@vitrine/docs-absent']);
  expect([...new Set(registry.requests.splice(0))]).toEqual(['/@vitrine/docs-absent']);
}

async function expectHomePage(page, url: string) {
  await open(page, url);
  await expect(page).toHaveTitle('Introduction – Acme UI');
  const stars = (await liveDemo(page, 'Welcome')).getByRole('button', { name: 'Stars' });
  await stars.click();
  await expect(stars).toHaveText('Stars: 1');
  return stars;
}

async function expectBuiltSite(page, site: Project) {
  const stars = await expectHomePage(page, (await site.serve('preview')).url);
  await page.mouse.move(0, 0);
  await expect(stars).toHaveCSS('background-color', 'rgb(15, 118, 110)');
  expect(await findViolations(page)).toEqual([]);

  await page.getByRole('button', { name: 'Open settings' }).click();
  await page.getByRole('button', { name: 'Dark', exact: true }).click();
  await page.keyboard.press('Escape');
  await expect(stars).toHaveCSS('background-color', 'rgb(94, 234, 212)');

  await page.getByRole('banner').getByRole('button', { name: 'Search' }).click();
  await page.getByRole('combobox').fill('spinner');
  await page.getByRole('option', { name: /loading/ }).click();
  await expect(page).toHaveURL(/\/api\/button\/#prop-loading$/);
  await expect(page.locator('#prop-size')).toContainText('medium');
  await expect(page.getByRole('main')).toContainText("import { Button } from '@acme/ui'");
  expect(await findViolations(page)).toEqual([]);

  const files = await readdir(join(site.root, 'out'), { recursive: true });
  const texts = files.filter((file) => /\.(html|txt|md|json)$/.test(file));
  expect(texts).toContain(join('guide', 'index.html'));
  for (const file of texts) {
    expect(await site.read(join('out', file)), file).not.toMatch(/MUI X|mui\.com|Data Grid/);
  }
}

test(
  'a new site from a clone works with pnpm',
  { tag: '@quick' },
  async ({ page, project, registry }) => {
    const output = await project.run('npm', ['--prefix', REPO, 'run', 'create', '--', 'My docs']);
    expect(output).toContain("cd 'My docs'");
    const site = project.at('My docs');
    await site.write({ '.npmrc': registry.npmrc });
    await site.install('pnpm');

    await site.run('pnpm', ['run', 'check']);
    await site.run('pnpm', ['run', 'build']);
    await expectBuiltSite(page, site);
    await expectNothingAsked(registry, site, 'pnpm');
  },
);

test('a new site from a git URL works with npm, and can make another', async ({
  page,
  project,
  registry,
}) => {
  await project.run('npx', ['--yes', await gitUrl(), 'docs']);
  const site = project.at('docs');
  await site.write({ '.npmrc': registry.npmrc });
  await site.install('npm');

  await test.step('dev shows a new page, and an edit to the library', async () => {
    const server = await site.serve('dev');
    const stars = await expectHomePage(page, server.url);
    await page.getByRole('banner').getByRole('button', { name: 'Search' }).click();
    await page.getByRole('combobox').fill('spinner');
    await expect(page.getByRole('option', { name: /loading/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(stars).toHaveText('Stars: 1');
    expect(server.output()).not.toContain('full reload');

    await site.write({ 'content/theming.md': '# Theming\n' });
    await expect(page.getByRole('link', { name: 'Theming' }).first()).toBeVisible();
    const css = await site.read('src/Button.css');
    await site.write({ 'src/Button.css': css.replace('font-weight: 600', 'font-weight: 400') });
    await expect(stars).toHaveCSS('font-weight', '400');
    await page.goto('about:blank');
    await server.stop();
  });

  await site.run('npm', ['run', 'check']);
  await site.run('npm', ['run', 'build']);
  await expectBuiltSite(page, site);
  await site.run('npm', ['run', 'check', '--', '--browser']);
  await expectNothingAsked(registry, site, 'npm');

  // Overrides have no effect in a member of a workspace.
  for (const manager of ['pnpm', 'npm'] as const) {
    await test.step(`the installed command adds a site to a workspace of ${manager}`, async () => {
      const workspace = project.at(`${manager}-workspace`);
      await workspace.write({
        'package.json': JSON.stringify({ private: true, workspaces: ['docs'] }),
        'pnpm-workspace.yaml': 'packages: [docs]\n',
        '.npmrc': registry.npmrc,
      });
      await workspace.run('node', [site.bin, 'init', 'docs']);
      await rm(join(workspace.root, 'docs/pnpm-workspace.yaml'));
      await workspace.install(manager);
      await workspace.at('docs').run(manager, ['run', 'build']);
      expect(await workspace.read('docs/out/api/button/index.html')).toContain('Shows a spinner');
      await expectNothingAsked(registry, workspace, manager);
    });
  }
});
