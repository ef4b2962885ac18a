import { cp, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { hashFiles } from '../support/hash-files';
import { REPO } from '../support/vitrine';
import { expect, gitUrl, test, versionsOf, type Project } from './support';

/** The first release, whose sites have no `upgrade`, no docs-api and no docs-receiver. */
const RELEASE = 'd194a97';

const FEEDBACK =
  '{"v":1,"kind":"feedback","time":"2030-01-01T00:00:00.000Z","id":"a","rating":"down","comment":"No example","page":"/kit/guide/","productId":"guide","language":"en"}\n';

/** A site as that release created it, with that release's fixture site in it. */
async function createOldSite(project: Project) {
  await project.run('git', ['clone', '--no-checkout', REPO, 'release']);
  await project.at('release').run('git', ['checkout', RELEASE]);
  await project.run('npm', ['--prefix', 'release', 'run', 'create', '--', 'site']);

  const site = project.at('site');
  const manifest = JSON.parse(await site.read('package.json'));
  const tsconfig = await site.read('tsconfig.json');
  for (const folder of ['src', 'content']) await rm(join(site.root, folder), { recursive: true });
  await cp(join(project.root, 'release/e2e/fixtures/site'), site.root, { recursive: true });
  Object.assign(
    manifest.dependencies,
    await versionsOf('@mui/material', '@emotion/react', '@emotion/styled'),
  );
  await site.write({
    'package.json': JSON.stringify(manifest, null, 2),
    // The fixture's demos were never written for `strict`.
    'tsconfig.json': tsconfig
      .replace('"strict": true', '"strict": false')
      .replace(/"paths": \{.*\}/, '"paths": { "@/*": ["./*"] }'),
    '.vitrine/data/feedback.jsonl': FEEDBACK,
  });
  return site;
}

async function listRoutes(site: Project) {
  const files = await readdir(join(site.root, 'out'), { recursive: true });
  return files.filter((file) => /\.(html|md|xml)$|llms.*\.txt$/.test(file)).sort();
}

async function expectNewCode(site: Project) {
  for (const name of (await readdir(join(REPO, 'packages'))).filter((each) =>
    /^docs-/.test(each),
  )) {
    const installed = await hashFiles(join(site.root, 'node_modules/@vitrine', name, 'dist'));
    // Not equal: turbo's cache leaves the output of a deleted source in this repository's dist/.
    expect(await hashFiles(join(REPO, 'packages', name, 'dist')), name).toMatchObject(installed);
  }
}

test('a site of the first release is upgraded, with npm and with pnpm', async ({ project }) => {
  const site = await createOldSite(project);
  const withNpm = project.at('with-npm');
  await cp(site.root, withNpm.root, { recursive: true });
  await site.install('pnpm');
  await site.run('node', [site.bin, 'check']);
  await site.build();
  const routes = await listRoutes(site);
  expect(routes).toContain(join('guide', 'code', 'index.html'));

  await test.step('a fresh clone changes only vendor/ and the manifests', async () => {
    await project.run('git', ['clone', (await gitUrl()).replace('git+', ''), 'clone']);
    const hashOthers = async () =>
      Object.entries(await hashFiles(site.root)).filter(
        ([path]) => !/^(vendor.vitrine-|package\.json$|pnpm-workspace\.yaml$)/.test(path),
      );
    const before = await hashOthers();
    const output = await project.run('npm', ['--prefix', 'clone', 'run', 'upgrade', '--', 'site']);
    expect(output).toContain('added @vitrine/docs-receiver');
    expect(output).toContain('cd site\n  pnpm install');
    expect(await hashOthers()).toEqual(before);
  });

  await test.step('it installs, checks, builds, and keeps its routes and feedback', async () => {
    await site.install('pnpm');
    await expectNewCode(site);
    await site.run('node', [site.bin, 'check']);
    await site.build();
    expect(await listRoutes(site)).toEqual(expect.arrayContaining(routes));
    expect(await site.run('node', [site.bin, 'report'])).toMatch(
      /1 +0 +\/kit\/guide\/.*No example/s,
    );
  });

  await test.step('its own copy refuses, and upgrades a site that npm installed, once', async () => {
    const own = await site.tryRun('node', [site.bin, 'upgrade', '.']);
    expect(own).toEqual({ code: 1, output: expect.stringContaining("the site's own copy") });

    await withNpm.install('npm');
    const upgrade = () => withNpm.run('node', [site.bin, 'upgrade', '.']);
    expect(await upgrade()).toContain('\n  npm install');
    await withNpm.install('npm');
    await expectNewCode(withNpm);
    expect(await upgrade()).toContain('Nothing changed');
    await withNpm.run('npm', ['ci', '--prefer-offline', '--no-audit']);
  });
});
