import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mountDocs } from '@vitrine/docs-cli/next-config';
import type { NextConfig } from 'next';
import { unstable_getResponseFromNextConfig as getResponse } from 'next/experimental/testing/server.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';

// Next's server sets this global before it loads its own modules.
await vi.hoisted(async () => {
  Object.assign(globalThis, {
    AsyncLocalStorage: (await import('node:async_hooks')).AsyncLocalStorage,
  });
});

async function createApp(site: object, app: Parameters<typeof mountDocs>[0] = {}) {
  const root = mkdtempSync(join(tmpdir(), 'vitrine-app-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, 'docs');
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'vitrine.config.ts'),
    `export default ${JSON.stringify({ title: 'Acme', ...site })};`,
  );
  const config = await mountDocs(app, { folder })('phase-production-build', { defaultConfig: {} });
  return { root, config };
}

/** The first redirect or rewrite that takes an address. */
async function route(nextConfig: NextConfig, url: string) {
  const { status, headers } = await getResponse({ url, nextConfig });
  const to = headers.get('location') ?? headers.get('x-middleware-rewrite');
  return to ? `${status} ${new URL(to).pathname}` : 'untouched';
}

describe('routes', () => {
  it.each([
    [{}, '/docs', '/', 'untouched'],
    [{}, '/docs', '/a/b', 'untouched'],
    [{}, '/docs', '/a/b/', '308 /a/b'],
    [{}, '/docs', '/docsify/', '308 /docsify'],
    [{}, '/docs', '/docs', '307 /docs/'],
    [{}, '/docs', '/docs/', '200 /docs/index.html'],
    [{}, '/docs', '/docs/a/b', '307 /docs/a/b/'],
    [{}, '/docs', '/docs/v1.2/', '200 /docs/v1.2/index.html'],
    [{}, '/docs', '/docs/zh/a.txt', '200 /docs/404/zh'],
    [{}, '/docs', '/docs/zhuanlan/a.txt', '200 /docs/404/en'],
    [{}, '/docs', '/docs/_next/static/gone.js', 'untouched'],
    [{}, '/help/kit', '/help/kit/a/', '200 /help/kit/a/index.html'],
    [{}, '/help/kit', '/help/', '308 /help'],
    [{}, '/v1.0', '/v1x0/', '308 /v1x0'],
    [{ trailingSlash: true }, '/docs', '/a', '308 /a/'],
    [{ trailingSlash: true }, '/docs', '/docs/a/', '200 /docs/a/index.html'],
    [{ basePath: '/shop' }, '/shop/docs', '/shop/', '308 /shop'],
    [{ basePath: '/shop' }, '/shop/docs', '/shop/a/', '308 /shop/a'],
    [{ basePath: '/shop' }, '/shop/docs', '/shop/docs/a/', '200 /shop/docs/a/index.html'],
  ])('in an app with %j and docs at %s, %s is %s', async (app, basePath, url, expected) => {
    const { config } = await createApp({ basePath }, app);
    expect(await route(config, url)).toBe(expected);
  });

  it('keeps those of an app whose config is a function', async () => {
    const rewrites = async () => ({ fallback: [{ source: '/:path*', destination: '/legacy' }] });
    const { config } = await createApp({ basePath: '/docs' }, async () => ({ rewrites }));
    expect(await route(config, '/old')).toBe('200 /legacy');
    expect(await route(config, '/docs/')).toBe('200 /docs/index.html');
  });
});

describe('mistakes', () => {
  it.each([
    [{}, {}, "Set basePath: '/docs'"],
    [{ basePath: '/docs' }, { basePath: '/shop' }, "Set basePath: '/shop/docs'"],
    [{ basePath: '/c++' }, {}, 'Use only ASCII letters'],
    [{ basepath: '/docs' }, {}, 'docs/vitrine.config.ts:1: Unknown config key "basepath"'],
  ])('explains a site with %j in an app with %j', async (site, app, message) => {
    const { config } = await createApp(site, app);
    await expect(config.rewrites()).rejects.toThrow(message);
  });

  it("leaves the app's own files in public/docs/ alone", async () => {
    const { root, config } = await createApp({ basePath: '/docs' });
    mkdirSync(join(root, 'public/docs'), { recursive: true });
    writeFileSync(join(root, 'public/docs/terms.pdf'), '');
    const build = config.compiler.runAfterProductionCompile({ projectDir: root, distDir: '.next' });
    await expect(build).rejects.toThrow('which has other files');
    expect(readdirSync(join(root, 'public/docs'))).toEqual(['terms.pdf']);
  });
});
