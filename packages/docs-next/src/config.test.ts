import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withVitrine } from '@vitrine/docs-next/config';
import { expect, it, onTestFinished, vi } from 'vitest';

/** What the CLI leaves for `withVitrine` before it starts Next. */
function prepare(mode) {
  const root = mkdtempSync(join(tmpdir(), 'vitrine (next)-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const project = { mode, root, nextDir: root, generatedDir: root, bundlerRoot: tmpdir() };
  const options = {
    project,
    basePath: '/kit',
    env: { OURS: '1' },
    loaders: {},
    storybook: [],
  };
  writeFileSync(join(root, 'next-options.json'), JSON.stringify(options));
  vi.stubEnv('VITRINE_GENERATED_DIR', root);
}

it('exports statically in a build, and not in development', () => {
  prepare('build');
  const config = withVitrine();
  expect(config).toMatchObject({ output: 'export', basePath: '/kit', trailingSlash: true });
  prepare('dev');
  expect(withVitrine().output).toBeUndefined();
});

it("keeps the site's own options beside ours", () => {
  prepare('build');
  const config = withVitrine({
    reactStrictMode: false,
    env: { THEIRS: '2' },
    turbopack: { resolveAlias: { lib: './src' }, rules: { '*.css': { loaders: ['theirs'] } } },
  });
  expect(config).toMatchObject({ reactStrictMode: false, env: { OURS: '1', THEIRS: '2' } });
  expect(config.turbopack.resolveAlias).toMatchObject({
    lib: './src',
    'vitrine-generated/client': './client.js',
  });
  expect(config.turbopack.rules['*.css'].at(-1)).toEqual({ loaders: ['theirs'] });
});

it('says how to start when Next is run by hand', () => {
  vi.stubEnv('VITRINE_GENERATED_DIR', undefined);
  expect(() => withVitrine()).toThrow('Run `vitrine dev` or `vitrine build`');
});
