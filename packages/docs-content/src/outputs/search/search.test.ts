import { compileSite } from '@vitrine/docs-content';
import { createSearch } from '@vitrine/docs-core/search';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { compile, createSite, getPage } from '../../testing/compile.js';
import { openSearch } from '../../testing/search.js';
import { writeFiles } from '../../testing/temp-site.js';

const products = [{ id: 'grid', name: 'Acme grid', root: '/grid' }];

describe('a result', () => {
  it('has its place, its plan and its matches', async () => {
    const page =
      '# Rows\n\n## Size\n\n### Height <span class="plan-pro"></span>\n\nA `<b>` & height.';
    const { find } = openSearch(await compile({ 'content/grid/rows.md': page }, { products }));
    expect(await find('height')).toEqual([
      {
        kind: 'section',
        href: '/grid/rows/#height',
        title: ['', 'Height', ''],
        place: ['Acme grid', 'Rows', 'Size'],
        excerpt: ['A <b> & ', 'height', '.'],
        language: 'en',
        flags: { plan: 'pro' },
        pageTitle: ['Rows'],
      },
    ]);
  });

  it('has the anchor that the table of contents has', async () => {
    const page =
      '# A\n\n## 🚀 Launch\n\nfig0\n\n## 🎉\n\nfig1\n\n## 列宽\n\nfig2\n\n## 排序 {#sorting}\n\nfig3';
    const site = await compile({ 'content/a.md': page });
    const found = await Promise.all([0, 1, 2, 3].map((n) => openSearch(site).hrefs(`fig${n}`)));
    expect(found.flat().map(decodeURIComponent)).toEqual(
      getPage(site, '/a/').toc.map(({ id }) => `/a/#${id}`),
    );
  });

  it('shows the part of a long text that matches', async () => {
    const filler = 'Other words. '.repeat(60);
    const { find } = openSearch(
      await compile({ 'content/a.md': `# A\n\n${filler}Needle. ${filler}` }),
    );
    const [{ excerpt }] = await find('needle');
    expect(excerpt).toEqual([expect.stringMatching(/^….{1,32}$/), 'Needle', expect.any(String)]);
    expect(excerpt.join('').length).toBeLessThan(180);
  });
});

describe('Chinese', () => {
  const files = {
    'content/a.md': '---\nkeywords: sticky, lock\n---\n# Freezing',
    'content/a.zh.md': '# 冻结\n\n使用DataGrid固定左侧列',
    'content/b.md': '# Export\n\nSpreadsheets.',
  };
  const config = {
    basePath: '/kit',
    languages: ['en', 'zh'],
    translations: { zh: { pages: { '/b': '导出' } } },
  };

  it.each(['固定', 'datagrid 左侧', '列', '固定左侧列', '如何固定', '使用DataGrid', 'sticky'])(
    'finds %s',
    async (query) => {
      expect(await openSearch(await compile(files, config), 1).hrefs(query)).toEqual([
        '/kit/zh/a/',
      ]);
    },
  );

  it('ranks by words, and not by the pairs of characters that straddle them', async () => {
    const site = await compile(
      {
        'content/a.md': `# 甲\n\n${'西藏图书。'.repeat(5)}如何如何`,
        'content/b.md': '# 乙\n\n图表可以隐藏。',
      },
      { languages: ['zh'] },
    );
    expect(await openSearch(site).hrefs('如何隐藏图表')).toEqual(['/b/']);
  });

  it('finds an untranslated page by its text and by its translated name', async () => {
    const site = await compile(files, config);
    expect(site.sites[1].searchUrl).toMatch(/^\/kit\/_vitrine\/search\/zh\.\w+\/$/);
    for (const query of ['spreadsheets', '导出']) {
      expect(await openSearch(site, 1).find(query)).toMatchObject([
        { href: '/kit/zh/b/', language: 'en' },
      ]);
    }
    expect(await openSearch(site).hrefs('固定')).toEqual([]);
  });
});

describe('the index', () => {
  it('leaves out playgrounds, the not-found page, scripts and styles', async () => {
    const site = await compile({
      'content/index.md': '# Home\n\nplum\n\n<style>.quince {}</style>',
      'content/playground/index.md': '# Toy\n\nplum',
    });
    const { hrefs } = openSearch(site);
    expect(await hrefs('plum')).toEqual(['/']);
    expect(await hrefs('page not found')).toEqual([]);
    expect(await hrefs('quince')).toEqual([]);
  });

  it('moves to a new address when the text changes, and only then', async () => {
    const root = createSite({ 'content/index.md': '# Home\n\nplum' });
    const [first, same] = [await compileSite({ root }), await compileSite({ root })];
    writeFiles(root, { 'content/index.md': '# Home\n\nquince' });
    const edited = await compileSite({ root });
    expect(same.sites[0].searchUrl).toBe(first.sites[0].searchUrl);
    expect(edited.sites[0].searchUrl).not.toBe(first.sites[0].searchUrl);
    expect(await openSearch(edited).hrefs('quince')).toEqual(['/']);
  });

  it('finds every section across its files, and reads few of them for one', async () => {
    const ids = Array.from({ length: 300 }, (_, index) => `w${index}x`);
    const sections = ids.map((id) => `## ${id}\n\n${`${id}z filler `.repeat(60)}`);
    const site = await compile({ 'content/a.md': `# A\n\n${sections.join('\n\n')}` });
    const { hrefs, search, loaded } = openSearch(site);
    await hrefs('w150x');
    expect(loaded.size).toBe(3);
    for (const id of ids) expect(await hrefs(`${id}z`)).toEqual([`/a/#${id}`]);
    expect(loaded.size).toBeGreaterThan(12);
    expect(await search('filler')).toMatchObject({ total: 1, results: [{ others: [{}, {}] }] });
  });

  it('names the pages before it has read their text', async () => {
    const site = await compile(
      { 'content/grid/a.md': '# Rows\n\n## Fig\n\n## Figs' },
      { products },
    );
    const onOutline = vi.fn();
    await openSearch(site).search('fig', { onOutline });
    expect(onOutline.mock.calls).toMatchObject([
      [{ results: [{ href: '/grid/a/', title: ['Rows'], place: ['Acme grid'], others: [{}] }] }],
    ]);
  });

  it('refuses an index of another format', async () => {
    const search = createSearch(async () => ({ terms: [], entries: [], pages: [], products: [] }));
    await expect(search('a')).rejects.toThrow('Another version of Vitrine built this search index');
  });

  it('answers any query, and never alters a title', async () => {
    const title = 'İstanbul ﬁle 𠮷野家 constructor (a+b)*';
    const { find } = openSearch(
      await compile({ 'content/a.md': `# ${title.replace('*', '\\*')}` }),
    );
    const piece = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom(...title, '__proto__', '==', '=1'),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 3 }), async (pieces) => {
        for (const result of await find(pieces.join(''))) expect(result.title.join('')).toBe(title);
      }),
      { seed: 1 },
    );
    for (const query of ['istanbul', 'file', '𠮷野']) expect(await find(query)).toHaveLength(1);
  });
});

it('finds Arabic and Hebrew whether or not the vowel signs are written', async () => {
  const pages = { 'content/a.md': '# ثبّت الأداة', 'content/b.md': '# שָׁלוֹם' };
  const { hrefs } = openSearch(await compile(pages, { languages: ['ar'] }));
  expect(await hrefs('ثبت الاداة')).toEqual(['/a/']);
  expect(await hrefs('שלום')).toEqual(['/b/']);
});
