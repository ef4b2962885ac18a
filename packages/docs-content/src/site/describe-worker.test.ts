import type { UserConfig } from '@vitrine/docs-content/config';
import { expect, it } from 'vitest';
import { compile, getFailure } from '../testing/compile.js';

const PAGES = { 'content/index.md': '# Home', 'content/index.zh.md': '# 首页' };
const url = 'https://docs.acme.example:8443';

async function getWorkers(config: Partial<UserConfig>, files = {}) {
  const { sites } = await compile({ ...PAGES, ...files }, config);
  return sites.map(({ serviceWorker }) => serviceWorker);
}

it('has one worker at the root, for the host of the URL', async () => {
  const worker = { path: '/sw.js', domains: ['docs.acme.example'] };
  expect(await getWorkers({ url })).toEqual([worker, worker]);
});

it('copies a worker in a subfolder under each language', async () => {
  expect(await getWorkers({ serviceWorker: { path: '/a/sw.js', domains: ['LocalHost'] } })).toEqual(
    [
      { path: '/a/sw.js', domains: ['localhost'] },
      { path: '/zh/a/sw.js', domains: ['localhost'] },
    ],
  );
});

it("is off without a domain, and beside a script of the site's own", async () => {
  const off = [undefined, undefined];
  expect(await getWorkers({})).toEqual(off);
  expect(await getWorkers({ url, serviceWorker: { domains: [] } })).toEqual(off);
  expect(await getWorkers({ url }, { 'public/sw.js': '' })).toEqual(off);
});

it('refuses a URL as a domain, and a folder as a path', async () => {
  const { message } = await getFailure(
    getWorkers({ serviceWorker: { path: '/a/', domains: [url] } }),
  );
  expect(message).toContain('must name a script');
  expect(message).toContain('must be a host name');
});
