import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { checkSite, compileSite, type CompiledSite } from '@vitrine/docs-content';
import { describe, expect, it } from 'vitest';
import { compile, createSite, getFailure, getPage } from '../testing/compile.js';
import { writeFiles } from '../testing/temp-site.js';

const listPaths = (site: CompiledSite) => site.pages.map(({ path }) => path);

describe('files', () => {
  it('become pages whatever their name, unless hidden or in node_modules', async () => {
    const site = await compile({
      'content/index.md': '',
      'content/Read Me.MD': '',
      'content/c++.md': '',
      'content/node.js.md': '',
      'content/指南/Index.md': '',
      'content/.draft.md': '',
      'content/node_modules/a/README.md': '',
    });
    expect(site.pages.map(({ href, title }) => [href, title])).toEqual([
      ['/Read%20Me/', 'Read Me'],
      ['/c++/', 'C++'],
      ['/', 'Acme'],
      ['/node.js/', 'Node.js'],
      ['/%E6%8C%87%E5%8D%97/', '指南'],
      ['/404/', 'Page not found'],
    ]);
  });

  it('are found through symbolic links, but not round a loop', async () => {
    const root = createSite({ 'content/a/index.md': '', 'shared/b.md': '', 'README.md': '' });
    symlinkSync('../shared', join(root, 'content/linked'));
    symlinkSync('..', join(root, 'content/a/loop'));
    symlinkSync('..', join(root, 'content/up'));
    expect(listPaths(await compileSite({ root }))).toEqual(['/a/', '/linked/b/', '/404/']);
  });

  it.each([
    [['a.md', 'a.mdx'], /content\/a.mdx:1: This file and content\/a.md are both/],
    [['a.md', 'a/index.md'], /content\/a\/index.md:1: This file and content\/a.md are both/],
    [['A.md', 'a/index.md'], /are both the page/],
    [['caf\u00e9.md', 'cafe\u0301/index.md'], /are both the page/],
    [['a.md', 'a.zh.md', 'zh/b.md'], /"\/zh" is the prefix of a language/],
    [['_app.md'], /"\/_app" is reserved/],
    [['404.md'], /"\/404" is reserved/],
    [['a/hooks-api.md'], /names a tab/],
    [[], /^content: The site has no pages/],
  ])('%j are an error', async (names, expected) => {
    const files = Object.fromEntries(names.map((name) => [`content/${name}`, '# A']));
    expect((await getFailure(compile(files))).message).toMatch(expected);
  });
});

it('reports the mistakes of the config and of every page together', async () => {
  const { diagnostics } = await getFailure(
    compile({
      'vitrine.config.ts': `export default { title: 'A', nav: [
        { title: 'No path' },
        { pathname: '/a' },
        { pathname: '/a/' },
      ], fooer: 'x' };`,
      'content/a.md': '---\ntitle: [\n---\n',
      'content/b.md': '# B\n\n{{"demo": "None.tsx"}}\n\n{{"demo": "A.tsx",}}\n\n![](./none.png)',
    }),
  );
  expect(
    diagnostics.map(({ file, line }) => (file === 'content/a.md' ? file : `${file}:${line}`)),
  ).toEqual([
    'content/a.md',
    'content/b.md:3',
    'content/b.md:5',
    'content/b.md:7',
    'vitrine.config.ts:2',
    'vitrine.config.ts:4',
    'vitrine.config.ts:5',
  ]);
});

describe('languages', () => {
  it('gain Chinese from a translated page, and show the original where there is none', async () => {
    const site = await compile({
      'content/a.md': '# A',
      'content/a.zh.md': '# 甲',
      'content/b.md': '# B',
    });
    expect(getPage(site, '/zh/a/')).toMatchObject({
      title: '甲',
      language: 'zh',
      contentLanguage: 'zh',
    });
    expect(getPage(site, '/zh/b/')).toMatchObject({
      title: 'B',
      language: 'zh',
      contentLanguage: 'en',
    });
    expect(getPage(site, '/zh/404/')).toMatchObject({
      kind: 'not-found',
      path: '/404/',
      title: expect.stringMatching(/\p{sc=Han}/u),
    });
    expect(site.sites[1]?.translations).toEqual({
      en: {},
      zh: expect.objectContaining({ 'code.copy': '复制' }),
    });
  });

  it('get a label and a direction', async () => {
    const site = await compile(
      { 'content/a.md': '' },
      { languages: ['fr', 'zh', 'ar', { code: 'he', label: 'Hebrew' }] },
    );
    expect(site.sites[0]?.languages).toEqual([
      { code: 'fr', label: 'Français', direction: 'ltr' },
      { code: 'zh', label: '中文', direction: 'ltr' },
      { code: 'ar', label: 'العربية', direction: 'rtl' },
      { code: 'he', label: 'Hebrew', direction: 'rtl' },
    ]);
    expect(getPage(site, '/a/').language).toBe('fr');
  });

  it('warn of a translation with no original, or in a language that the site lacks', async () => {
    const site = await compile({
      'content/a.zh.md': '# 甲',
      'content/b.md': '',
      'content/b.fr.md': '',
    });
    expect(getPage(site, '/a/')).toMatchObject({ title: '甲', contentLanguage: 'zh' });
    expect(listPaths(site)).not.toContain('/b.fr/');
    expect(site.warnings.map(({ file }) => file)).toEqual(['content/a.zh.md', 'content/b.fr.md']);
  });

  it('share one special page', async () => {
    const site = await compile({ 'content/blog/a.md': '' }, { languages: ['en', 'zh'] });
    expect(site.pages.filter(({ path }) => path === '/blog/a/')).toMatchObject([
      { kind: 'special', href: '/blog/a/' },
    ]);
    expect(site.redirects).toContainEqual({ from: '/zh/blog/a/', to: '/blog/a/' });
  });
});

describe('compiling again', () => {
  const files = {
    'content/a.md': '# A\n\n[b](./b.md)\n\n![](./a.svg)\n\n{{"demo": "Basic.tsx"}}',
    'content/a.svg': '<svg width="1" height="2"></svg>',
    'content/b.md': '# B',
    'content/Basic.tsx': 'export default function Basic() {\n  return <p>Hi</p>;\n}\n',
  };
  const toData = ({ sites, pages, redirects, assets }: CompiledSite) =>
    JSON.stringify([sites, pages, redirects, assets]);

  it('gives after an edit what a cold build gives in another folder', async () => {
    const root = createSite(files);
    const before = await compileSite({ root });
    const edit = {
      'content/b.md': '# Better',
      'content/a.svg': '<svg width="30" height="40"></svg>',
    };
    writeFiles(root, edit);
    const after = await compileSite({ root });
    expect(getPage(before, '/a/').body.at(-1)).toMatchObject({ type: 'demo', name: 'Basic' });
    expect(getPage(after, '/a/').next?.title).toBe('Better');
    expect(toData(after)).toBe(toData(await compile({ ...files, ...edit })));
  });

  it('tells its progress, and what to watch outside content/', async () => {
    const root = createSite({
      ...files,
      'vitrine.config.ts': "import title from './title';\nexport default { title };",
      'title.ts': "export default 'A';",
    });
    const steps: string[] = [];
    const site = await compileSite({
      root,
      onProgress: (done, total) => steps.push(`${done}/${total}`),
    });
    expect(steps).toEqual(['0/2', '1/2', '2/2']);
    expect(site.dependencies).toEqual([join(root, 'title.ts'), join(root, 'vitrine.config.ts')]);
  });
});

describe('a name that no host could serve', () => {
  it.each([
    ['100% width.md', 'would hold a "%"'],
    ['c#.md', 'would hold a "#"'],
    ['what?/index.md', 'would hold a "?"'],
    ['guide/index.txt.md', 'has a file named index.txt'],
    ['llms.txt.md', 'has a file named llms.txt'],
    ['notes.txt.md', 'is the file public/notes.txt'],
  ])('%s is refused by a build and by a check', async (name, words) => {
    const root = createSite({
      'content/index.md': '# Home',
      [`content/${name}`]: '# Page',
      'public/notes.txt': '',
    });
    const refusal = {
      code: 'page-path',
      severity: 'error',
      file: `content/${name}`,
      message: expect.stringContaining(words),
    };
    expect((await getFailure(compileSite({ root }))).diagnostics).toMatchObject([refusal]);
    expect((await checkSite({ root })).findings).toMatchObject([refusal]);
  });
});
