import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findViolations, liveDemo, open } from '../support/page';
import { writeFiles } from '../support/temp-site';
import { expect, test } from '../support/test';
import { build, REPO, serve, SITE } from '../support/vitrine';

const run = promisify(execFile);
const readJson = async (file) => JSON.parse(await readFile(file, 'utf8'));

/** Packs every package, and gives `file:` specifiers by name. */
async function pack(destination: string) {
  await run('pnpm', ['--filter', './packages/*', 'pack', '--pack-destination', destination], {
    cwd: REPO,
  });
  const files = await readdir(destination);
  return Object.fromEntries(
    files.map((file) => [`@vitrine/${/docs-[a-z\d]+/.exec(file)[0]}`, `file:./vendor/${file}`]),
  );
}

test('the smallest site builds outside the repository, from packed tarballs', async ({ page }) => {
  test.setTimeout(900_000);
  const root = await mkdtemp(join(tmpdir(), 'vitrine-smallest-'));
  let server;
  try {
    const tarballs = await pack(join(root, 'vendor'));
    const dependencies = { '@vitrine/docs-cli': tarballs['@vitrine/docs-cli'] };
    for (const name of ['next', 'react', 'react-dom']) {
      dependencies[name] = (
        await readJson(join(SITE, 'node_modules', name, 'package.json'))
      ).version;
    }
    await writeFiles(root, {
      // Under pnpm a site reaches only its own dependencies, which is the harder case.
      'package.json': JSON.stringify({
        private: true,
        dependencies,
        pnpm: { overrides: tarballs },
      }),
      'vitrine.config.ts':
        "import { defineConfig } from '@vitrine/docs-cli';\n\nexport default defineConfig({ title: 'Acme UI' });\n",
      'content/index.md': '# Counter\n\n{{"demo": "Counter.tsx"}}\n',
      'content/Counter.tsx': `import { useState } from 'react';

export default function Counter() {
  const [count, setCount] = useState(0);
  return <button style={{ padding: 8 }} onClick={() => setCount(count + 1)}>Count {count}</button>;
}
`,
    });
    await run('pnpm', ['install', '--prefer-offline', '--no-frozen-lockfile'], { cwd: root });

    const bin = join(root, 'node_modules/@vitrine/docs-cli/bin/vitrine.js');
    await build(root, { bin });
    server = await serve('preview', root, { bin });
    await open(page, server.url);
    await expect(page).toHaveTitle('Counter – Acme UI');
    const counter = (await liveDemo(page, 'Counter')).getByRole('button', { name: 'Count' });
    await counter.click();
    await expect(counter).toHaveText('Count 1');
    expect(await findViolations(page)).toEqual([]);

    await page.getByRole('button', { name: 'Open settings' }).click();
    await page.getByRole('button', { name: 'Dark', exact: true }).click();
    await expect(page.locator('html')).toHaveAttribute('data-mode', 'dark');
    expect(await page.content()).not.toContain('MUI X');
  } finally {
    await server?.stop();
    await rm(root, { recursive: true, force: true });
  }
});
