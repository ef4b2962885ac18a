import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { compileSite } from '../../packages/docs-content/dist/index.js';
import { listBlocks } from '../../packages/docs-core/dist/index.js';
import { createProject } from '../../packages/docs-ui/src/demo/export/project';
import { openBuilt } from '../demos/testing/run-project';
import { SITE } from '../support/vitrine';
import { expect, test, type Project } from './support';

/** One exported project for each set of dependencies. TypeScript's has all that JavaScript's has. */
async function listExports() {
  const site = await compileSite({ root: SITE });
  const demos = site.pages.flatMap(({ body }) =>
    listBlocks(body).filter(({ type }) => type === 'demo'),
  );
  const bySet = new Map();
  for (const { name, variants } of demos) {
    for (const { sourceUrl, languages, exportable } of variants) {
      if (exportable === false) continue;
      const source = JSON.parse(await site.assets.find(({ path }) => path === sourceUrl).read());
      const language = languages.includes('TS') ? 'TS' : 'JS';
      const files = source.files[language];
      const project = createProject({ name, description: '', language, source, files });
      const set = JSON.stringify({ ...JSON.parse(project.files['package.json']), name: '' });
      if (!bySet.has(set)) bySet.set(set, project);
    }
  }
  return [...bySet.values()];
}

async function installAndBuild(folder: Project, files: Record<string, string>) {
  await folder.write(files);
  await folder.install('npm');
  await folder.run('npm', ['run', 'build']);
}

for (const [plan, example] of [
  ['free', 'JalaliCalendar'],
  ['paid', 'DeliveryTimes'],
]) {
  test(`each set of ${plan} dependencies that the site exports installs, builds and runs`, async ({
    page,
    project,
    expectErrors,
  }) => {
    expectErrors(/Missing license key/);
    const projects = (await listExports()).filter(
      ({ files }) => /-(pro|premium)"/.test(files['package.json']) === (plan === 'paid'),
    );
    expect(projects.map(({ title }) => title)).toContain(example);

    for (const [index, { title, files }] of projects.entries()) {
      await test.step(title, async () => {
        // The site's own versions agree with each other.
        expect(JSON.parse(files['package.json']).overrides).toBeUndefined();
        const folder = project.at(String(index));
        await installAndBuild(folder, files);
        const tab = await openBuilt(page, join(folder.root, 'dist'));
        await expect(tab.locator('#root [class*="Mui"]').first()).toBeAttached();
        await tab.close();
        await rm(folder.root, { recursive: true });
      });
    }
  });
}

test("an export installs with a peer that is outside its library's range", async ({ project }) => {
  const source = {
    // This release takes React 16.8 to 18.
    dependencies: { 'use-sync-external-store': '1.2.0', react: '19.1.0', 'react-dom': '19.1.0' },
    typeDependencies: {},
  };
  const demo = {
    name: 'Unmet',
    description: '',
    language: 'JS',
    files: [{ path: 'Unmet.jsx', code: 'export default () => null;' }],
  };
  const plain = project.at('plain');
  await plain.write(createProject({ ...demo, source }).files);
  await expect(plain.install('npm')).rejects.toThrow('ERESOLVE');

  const unmetPeers = { 'use-sync-external-store': ['react'] };
  const { files } = createProject({ ...demo, source: { ...source, unmetPeers } });
  await installAndBuild(project.at('overridden'), files);
});
