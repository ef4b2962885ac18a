import { join } from 'node:path';
import { checkSite, compileSite, openSite, type CompiledSite } from '@vitrine/docs-content';
import { describe, expect, it } from 'vitest';
import { compile, createSite, getFailure, getPage } from '../../testing/compile.js';
import { writeFiles } from '../../testing/temp-site.js';

const page = (keys: string, body = '# Title') => `---\n${keys}\n---\n${body}`;
const hrefsOf = ({ pages }: CompiledSite) =>
  pages.flatMap(({ kind, href }) => (kind === 'not-found' ? [] : href));
const linksOf = (site: CompiledSite, href: string) =>
  JSON.stringify(getPage(site, href).body).match(/(?<=href=\\")[^\\]*/g);
const summarize = ({ file, line, message }) => `${file}:${line} ${message}`;

describe('a slug', () => {
  it('moves a page with its translations, and links and the old address follow', async () => {
    const site = await compile({
      'content/index.md': '[1](guide/a.md#x) [2](/guide/a/) [3](./guide/a) [4](/zh/guide/a)',
      'content/guide/a.md': page('slug: /start/here/', '[1](./b.md) [2](../b/)'),
      'content/guide/a.zh.md': '# 甲',
      'content/guide/b.md': page('slug: 2024'),
    });
    expect(hrefsOf(site).slice(0, 3)).toEqual(['/start/here/', '/guide/2024/', '/']);
    expect(getPage(site, '/zh/start/here/').title).toBe('甲');
    expect(linksOf(site, '/')).toEqual([
      '/start/here/#x',
      '/start/here/',
      '/start/here/',
      '/zh/start/here/',
    ]);
    expect(linksOf(site, '/start/here/')).toEqual(['/guide/2024/', '/guide/2024/']);
    expect(site.redirects).toEqual(
      expect.arrayContaining([
        { from: '/guide/a/', to: '/start/here/' },
        { from: '/zh/guide/a/', to: '/zh/start/here/' },
      ]),
    );
    expect(getPage(site, '/start/here/').navigation[1]).toMatchObject({
      title: 'Guide',
      children: [{ href: '/start/here/' }, { href: '/guide/2024/' }],
    });
    expect(site.warnings).toEqual([]);
  });

  it('may take the root, or an address that another page has left', async () => {
    const site = await compile({
      'content/a.md': page('slug: b'),
      'content/b.md': page('slug: /'),
    });
    expect(hrefsOf(site)).toEqual(['/b/', '/']);
    expect(site.redirects.filter(({ from }) => !from.startsWith('/en/'))).toEqual([
      { from: '/a/', to: '/b/' },
    ]);
  });

  it.each([
    ['/Other', 'content/other.md are both the page /Other/'],
    ['https://example.com/a', 'leads out of the site'],
    ['../a', 'leads out of the site'],
    ['/../a', 'leads out of the site'],
    ['a?b', 'would hold a "?"'],
    ['/_next/a', 'reserved'],
    ['/en', 'prefix of a language'],
    ['a'.repeat(256), 'at most 255 bytes'],
    ['[a]', 'must be text'],
  ])('cannot be %s', async (slug, words) => {
    const files = { 'content/page.md': page(`title: A\nslug: ${slug}`), 'content/other.md': '' };
    expect((await getFailure(compile(files))).diagnostics).toMatchObject([
      { file: 'content/page.md', line: 3, message: expect.stringContaining(words) },
    ]);
  });

  it('is named when `nav` has the old path', async () => {
    const { warnings } = await compile(
      { 'content/a.md': page('slug: b') },
      { nav: [{ pathname: '/a' }] },
    );
    expect(warnings).toMatchObject([{ message: expect.stringContaining('moved to /b/') }]);
  });
});

describe('a draft', () => {
  const FILES = {
    'content/index.md': '# Home',
    'content/index.zh.md': page('draft: true', '# Secret'),
    'content/plan.md': page(
      'draft: true\nslug: secret',
      '# Secret\n\n{{"demo": "Secret.jsx"}}\n\n![](a.svg) [me](plan.md)',
    ),
    'content/plan.zh.md': '# Secret',
    'content/Secret.jsx': 'export default () => <p>Secret</p>;',
    'content/a.svg': '<svg>Secret</svg>',
  };

  it('leaves no trace in a build, and no finding in a check', async () => {
    const nav = [{ pathname: '/' }, { pathname: '/secret' }];
    const root = createSite(FILES, { url: 'https://docs.example', nav });
    const site = await compileSite({ root });
    const assets = await Promise.all(site.assets.map(async ({ read }) => String(await read())));

    expect(hrefsOf(site)).toEqual(['/']);
    expect(JSON.stringify([{ ...site, dependencies: [] }, assets])).not.toMatch(/secret|\/plan/i);
    expect((await checkSite({ root })).findings).toEqual([]);
  });

  it('is reported where a page links to it', async () => {
    const root = createSite({
      ...FILES,
      'content/index.md': '[a](plan.md)\n[b](/secret/)\n[c](./plan)\n[d](/)',
    });
    const expected = [1, 2, 3].map((line) => ({
      line,
      code: 'link',
      message: expect.stringContaining('a draft'),
    }));
    expect((await compileSite({ root })).warnings).toMatchObject(expected);
    expect((await checkSite({ root })).findings).toMatchObject(
      expected.map((each) => ({ ...each, severity: 'error' })),
    );
  });

  it('cannot be all that a site has', async () => {
    const { message } = await getFailure(compile({ 'content/a.md': page('draft: true') }));
    expect(message).toContain('content/a.md:2: The site has no pages but drafts.');
  });

  it('shows in a live site, marked, and follows edits to the keys', async () => {
    const root = createSite(FILES);
    const live = openSite({ root });
    await live.open('/secret/');
    const { site, diagnostics } = await live.view();
    expect(diagnostics).toEqual([]);
    expect(JSON.stringify(getPage(site, '/secret/').body[0])).toContain('This page is a draft');
    expect(getPage(site, '/secret/').navigation.map(({ draft }) => draft)).toEqual([
      undefined,
      true,
    ]);
    expect(getPage(site, '/zh/secret/').navigation.map(({ draft }) => draft)).toEqual([true, true]);

    writeFiles(root, { 'content/plan.md': page('slug: /open\nsidebar_label: Short', 'Text') });
    await live.invalidate([{ path: join(root, 'content/plan.md'), edited: true }]);
    await live.open('/open/');
    const edited = (await live.view()).site;
    expect(hrefsOf(edited)).toEqual(['/open/', '/zh/open/']);
    expect(getPage(edited, '/open/')).toMatchObject({
      body: [{ type: 'html' }],
      navigation: [{}, { title: 'Short' }],
    });
  });
});

describe('a key that has no effect gets a warning', () => {
  it('with `nav`', async () => {
    const files = {
      'content/a.md': page('sidebar_position: 1\nsidebar_label: A\nsidebar_hidden: false'),
    };
    expect((await compile(files, { nav: [{ pathname: '/a' }] })).warnings.map(summarize)).toEqual([
      'content/a.md:2 "sidebar_position" has no effect here, as the config has "nav".',
      'content/a.md:3 "sidebar_label" has no effect here, as the config has "nav".',
    ]);
  });

  it('in a translation that differs from its original', async () => {
    const { warnings } = await compile({
      'content/a.md': page('slug: b\nsidebar_position: 1'),
      'content/a.zh.md': page('slug: /b\nsidebar_position: 1\nsidebar_label: 甲'),
      'content/c.md': '',
      'content/c.zh.md': page('slug: d\nsidebar_position: 1'),
    });
    expect(warnings.map(summarize)).toEqual([
      expect.stringMatching(/^content\/c.zh.md:2 "slug" has no effect/),
      expect.stringMatching(/^content\/c.zh.md:3 "sidebar_position" has no effect/),
    ]);
  });
});
