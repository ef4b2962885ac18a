import { readdirSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { REPO } from '../support/vitrine';
import { expect, tarballs, test } from './support';

const tool = (name: string) => join(REPO, 'node_modules/.bin', name);

const NEEDED =
  /^(package\.json|README\.md|LICENSE|(bin|template|stand-ins)\/.+|dist\/.+\.(js|d\.ts|css|woff2|tgz|LICENSE))$/;
const FOR_DEVELOPMENT = /\.(test|stories)\.|(^|\/)(testing|fixtures|__snapshots__)\//;

for (const folder of readdirSync(join(REPO, 'packages')).filter((name) => /^docs-/.test(name))) {
  test(`the tarball of ${folder} is sound, and holds only what users need`, async ({ project }) => {
    const tarball = (await tarballs())[`@vitrine/${folder}`];
    await project.run(tool('publint'), ['run', tarball, '--strict']);

    await project.run('tar', ['-xzf', tarball, '--strip-components=1']);
    const manifest = await project.read('package.json');
    expect(manifest).not.toMatch(/"(workspace|catalog):/);

    // A stylesheet has no types.
    const entries = Object.keys(JSON.parse(manifest).exports).filter((key) => !/\.css$/.test(key));
    await project.run(tool('attw'), [
      ...[tarball, '--profile', 'esm-only', '--no-definitely-typed'],
      ...['--entrypoints', ...entries],
    ]);

    const files = (await readdir(project.root, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map((entry) => relative(project.root, join(entry.parentPath, entry.name)));
    expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE', 'dist/index.d.ts']));
    expect(await project.read('LICENSE')).toBe(await readFile(join(REPO, 'LICENSE'), 'utf8'));
    expect(files.filter((file) => !NEEDED.test(file) || FOR_DEVELOPMENT.test(file))).toEqual([]);
  });
}
