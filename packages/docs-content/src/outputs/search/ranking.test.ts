import { beforeEach, describe, expect, it } from 'vitest';
import { compile } from '../../testing/compile.js';
import { openSearch } from '../../testing/search.js';

const products = ['grid', 'tree'].map((id) => ({ id, name: `Acme ${id}`, root: `/${id}` }));
const FILES = {
  'content/grid/pinning.md':
    '# Column pinning\n\nKeep it in view.\n\n## Limits\n\n### Width\n\nSet `autoPageSize`.',
  'content/grid/faq.md': `# Questions\n\n${'Pins are asked about. '.repeat(3)}\n\n## Column pinning\n\n## Selection\n\n## Pin again`,
  'content/grid/legend.md':
    '# Legend\n\nHide it, or its tool tips.\n\n## Order\n\n{{"demo": "Order.jsx"}}',
  'content/grid/Order.jsx': "export default () => <p onRowDrop={null} dense={1}>{'Walrus'}</p>;",
  'content/grid/zones.md':
    '---\nkeywords: [daylight saving, 时区]\n---\n# Timezones\n\nDark theme.',
  'content/grid/migration.md': `# From v7 to v8\n\n${'The legend is renamed. '.repeat(2)}`,
  'content/grid/changes-8-1.md': `# 8.1\n\n${'It is renamed. '.repeat(2)}`,
  'content/grid/style.md': '# Style\n\nThe legend is renamed.',
  'content/tree/faq.md': '# Answers\n\n## Selection\n\nA café.\n\n```sh\nnpm i walnut\n```',
  'content/date-picker.md': '# Date Picker',
  'content/date.md': '# DatePicker',
  'content/conditions.md': '# Conditions\n\nJoin two tests with `&&`.',
  'content/lang-c.md': '# C bindings\n\nCall the library from C.',
  'content/lang-cpp.md': '# C++ bindings\n\nCall the library from C++.',
  'content/lang-csharp.md': '# C# bindings\n\nCall the library from C#.',
};
const synonyms = [
  ['pin', 'freeze', '冻结'],
  ['night mode', 'dark theme'],
];

let site: ReturnType<typeof openSearch>;
beforeEach(async () => {
  site ??= openSearch(await compile(FILES, { products, search: { synonyms } }));
});

describe('the order', () => {
  it('has each page once, with its best section and then its others', async () => {
    expect(await site.hrefs('column pinning')).toEqual([
      '/grid/pinning/',
      '/grid/faq/#column-pinning',
    ]);
    const [, faq] = await site.find('pin');
    expect(faq).toMatchObject({
      href: '/grid/faq/#pin-again',
      others: [{ href: '/grid/faq/#column-pinning' }],
    });
  });

  it('tells a name in code from the same words in prose', async () => {
    expect(await site.hrefs('DatePicker')).toEqual(['/date/', '/date-picker/']);
    expect(await site.hrefs('date picker')).toEqual(['/date-picker/', '/date/']);
  });

  it('puts the current product first, or the one that the query names', async () => {
    for (const productId of ['grid', 'tree']) {
      const [first] = await site.hrefs('selection', { productId });
      expect(first).toBe(`/${productId}/faq/#selection`);
    }
    const [first] = await site.hrefs('tree selection', { productId: 'grid' });
    expect(first).toBe('/tree/faq/#selection');
  });

  it('puts a page about old versions after a guide, unless it is asked for', async () => {
    const [first, ...others] = await site.hrefs('renamed');
    expect([first, others.length]).toEqual(['/grid/style/', 2]);
    expect((await site.hrefs('renamed in v8'))[0]).toBe('/grid/migration/');
  });

  it('is the same with stop words as without', async () => {
    expect(await site.hrefs('how do I pin a column?')).toEqual(await site.hrefs('pin column'));
  });

  it('can be narrowed to a product', async () => {
    const found = await site.search('selection', { onlyProduct: 'tree', productId: 'grid' });
    expect(found).toMatchObject({ total: 1, results: [{ href: '/tree/faq/#selection' }] });
  });
});

it.each([
  ['a prefix', 'column pi', '/grid/pinning/'],
  ['a prefix that is longer than its stem', 'timezon', '/grid/zones/'],
  ['another form', 'pinned columns', '/grid/pinning/'],
  ['a form that no list of endings gives', 'conditional', '/conditions/'],
  ['a typo', 'colunm pinning', '/grid/pinning/'],
  ['a typo at the start', 'elgend', '/grid/legend/'],
  ['more unknown words than known', 'xylophone pinning quokka zither', '/grid/pinning/'],
  ['a word that is split', 'time zone', '/grid/zones/'],
  ['words of a title that are joined', 'columnpinning', '/grid/pinning/'],
  ['words of prose that are joined', 'tooltips', '/grid/legend/'],
  ['the parts of a name', 'page size', '/grid/pinning/#width'],
  ['the end of a name', 'pageSize', '/grid/pinning/#width'],
  ['a name that the site lacks, by its parts', 'getLegendOrder', '/grid/legend/#order'],
  ['no accent, in full width', 'ＣＡＦＥ', '/tree/faq/#selection'],
  ['code', 'walnut', '/tree/faq/#selection'],
  ['a name in a demo', 'onRowDrop', '/grid/legend/#order'],
  ['a plain prop in a demo', 'dense', '/grid/legend/#order'],
  ['a keyword', 'daylight savings', '/grid/zones/'],
  ['a keyword in another language', '时区', '/grid/zones/'],
  ['a built-in synonym', 'remove', '/grid/legend/'],
  ['another', 'upgrade', '/grid/migration/'],
  ["the site's synonym", 'freezing', '/grid/pinning/'],
  ['one of two words', 'night mode', '/grid/zones/'],
  ['one in another language, in a mixed query', '冻结column', '/grid/pinning/'],
  ['C', 'C', '/lang-c/'],
  ['C++', 'C++', '/lang-cpp/'],
  ['C#', 'c#', '/lang-csharp/'],
  ['an operator', '&&', '/conditions/'],
])('understands %s', async (_, query, href) => {
  expect((await site.hrefs(query))[0]).toBe(href);
});

it("finds nothing by a demo's sample text, and no C by C++", async () => {
  expect(await site.hrefs('walrus')).toEqual([]);
  expect(await site.hrefs('C++')).toEqual(['/lang-cpp/']);
});

it('marks a synonym, and a symbol', async () => {
  expect((await site.find('freeze'))[0].title).toEqual(['Column ', 'pinning', '']);
  expect((await site.find('&&'))[0].excerpt).toEqual(['Join two tests with ', '&&', '.']);
});

it.each([
  [[['pin']], 'must list at least two'],
  [[['pin', 'the']], 'must have a word that search reads'],
])('refuses the synonyms %j', async (groups, message) => {
  await expect(compile({}, { search: { synonyms: groups } })).rejects.toThrow(message);
});
