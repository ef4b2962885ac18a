import type { CompiledSite } from '@vitrine/docs-content';
import { expect, it } from 'vitest';
import { compile, getFailure } from '../testing/compile.js';

const files = { 'content/a.md': '', 'content/b.md': '' };
const toTable = (site: CompiledSite) =>
  Object.fromEntries(site.redirects.map(({ from, to }) => [from, to]));

it("leads the root to the first page, and the default language's prefix to the bare path", async () => {
  const site = await compile(files, {
    basePath: '/kit',
    languages: ['en', 'zh'],
    nav: [{ pathname: '/b' }],
  });
  expect(toTable(site)).toEqual({
    '/': '/kit/b/',
    '/en/': '/kit/b/',
    '/zh/': '/kit/zh/b/',
    '/en/a/': '/kit/a/',
    '/en/b/': '/kit/b/',
  });
  expect(site.sites.map(({ homeHref }) => homeHref)).toEqual(['/kit/b/', '/kit/zh/b/']);
});

it('flattens chains, in every language', async () => {
  const redirects = {
    '/older': '/old#top',
    '/old/': '/',
    '/': '/b',
    '/chat': 'https://example.com/chat',
  };
  expect(toTable(await compile(files, { languages: ['en', 'zh'], redirects }))).toMatchObject({
    '/': '/b/',
    '/older/': '/b/#top',
    '/en/older/': '/b/#top',
    '/zh/older/': '/zh/b/#top',
    '/zh/chat/': 'https://example.com/chat',
  });
});

it.each<[Record<string, string>, string]>([
  [
    { '/in': '/x', '/x': '/y', '/y': '/x' },
    ':5: The redirect from "/x" goes in a loop: /x → /y → /x.',
  ],
  [{ '/a': '/b' }, ':4: The redirect from "/a" would hide the page content/a.md.'],
  [{ '/en/old': '/b' }, '"/en" is the prefix of a language'],
  [{ '/old': 'javascript:void 0' }, 'must be a path that starts with "/"'],
])('refuses %j', async (redirects, expected) => {
  expect((await getFailure(compile(files, { redirects }))).message).toContain(expected);
});

it('warns of a redirect to nothing', async () => {
  const { warnings } = await compile(files, { redirects: { '/old': '/none' } });
  expect(warnings).toMatchObject([
    { line: 4, message: expect.stringContaining('"/none", which has no page') },
  ]);
});
