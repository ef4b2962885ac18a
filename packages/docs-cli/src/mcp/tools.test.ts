import { beforeAll, describe, expect, it } from 'vitest';
import { compileFiles, connect, createTempFolder, type Files } from './testing/connect.js';

const ROOT = 'https://kit.example/kit';
const range = (length: number) => Array.from({ length }, (_, index) => index);
const FILLER = 'Words that say what it is for, at some length. '.repeat(3);

const SOURCES = {
  'package.json': '{ "name": "kit" }',
  'vitrine.config.ts': `export default {
    title: 'Kit', url: 'https://kit.example', basePath: '/kit', languages: ['en', 'zh'],
    redirects: { '/old': '/guide/sorting/', '/shop': 'https://shop.example/' },
    api: [{ path: '/api', from: './kit.ts' }],
  };`,
  'kit.ts': `
    /** A column of the grid. */
    export interface Column {
      /** The key of its value. */
      field: string;
      /**
       * Its width in pixels.
       * @default 100
       * @deprecated Use flex.
       */
      width?: number;
    }
    export interface Options {
      ${range(120)
        .map((n) => `/** ${FILLER} */ option${n}?: number;`)
        .join('\n')}
    }`,
  'content/index.md': '# Kit',
  'content/guide/sorting.md':
    '# Sorting\n\nOrder the rows.\n\n## By *one* column {#one}\n\nClick a header.\n\n' +
    '```sh\n## not a heading\n```\n\n### Notes\n\nFirst.\n\n## By several\n\n### Notes\n\nSecond.',
  'content/guide/sorting.zh.md': '# 排序\n\n## 单列\n\n点击表头即可排序。',
  'content/指南/long.md': `# Long\n\n${range(6)
    .map((n) => `## Part ${n}\n\n${FILLER.repeat(30)}`)
    .join('\n\n')}`,
  ...Object.fromEntries(range(10).map((n) => [`content/more/${n}.md`, `# Walrus ${n}`])),
};

let files: Files;
beforeAll(async () => void (files = await compileFiles(SOURCES)));
const call = async (tool: string, input?: object) =>
  (await connect(createTempFolder(files)))(tool, input);

describe('search', () => {
  it('gives each result its URL, in the language of the query', async () => {
    expect(await call('search', { query: 'click header' })).toContain(`${ROOT}/guide/sorting/#one`);
    expect(await call('search', { query: '表头' })).toContain(`${ROOT}/zh/guide/sorting/`);
    expect(await call('search', { query: 'walrus', language: 'zh-CN' })).toContain(
      `${ROOT}/zh/more/`,
    );
  });

  it('pages its results', async () => {
    const [first, second] = await Promise.all(
      [1, 2].map((page) => call('search', { query: 'walrus', page })),
    );
    expect(first).toMatch(/\[2 more: call again with page: 2\.\]$/);
    expect(new Set(`${first}\n${second}`.match(/more\/\d/g)).size).toBe(10);
  });

  it('says what is wrong', async () => {
    expect(await call('search', { query: 'qqqzzz' })).toBe(
      'Kit has nothing for "qqqzzz". Try other words.',
    );
    expect(await call('search', { query: 'a', language: 'fr' })).toBe(
      'Error: The site has no language "fr". It has en, zh.',
    );
    expect(await call('search', { query: ' ' })).toMatch(/^Error: .*query/);
  });
});

describe('read_page', () => {
  it.each([
    `${ROOT}/guide/sorting/`,
    `${ROOT}/guide/sorting/index.html.md?from=llms`,
    '/kit/guide/sorting',
    ' guide/Sorting.md ',
    '/en/guide/sorting/',
    '/old',
  ])('finds a page by %j', async (url) => {
    expect(await call('read_page', { url })).toContain(
      `Sorting: ${ROOT}/guide/sorting/\n\n# Sorting\n`,
    );
  });

  it('reads only the section of an anchor', async () => {
    const section = await call('read_page', { url: '/guide/sorting/#one' });
    expect(section).toMatch(/^Sorting: \S+#one\n\n## By .*not a heading.*First\.$/s);
    expect(await call('read_page', { url: '/guide/sorting/#notes-1' })).toMatch(
      /-1\n\n### Notes\n\nSecond\.$/,
    );
    expect(await call('read_page', { url: encodeURI('/zh/guide/sorting/#单列') })).toMatch(
      /\n\n## 单列\n\n点击/,
    );
    expect(await call('read_page', { url: '/guide/sorting/#by-severl' })).toContain(
      '#by-severl is not a section, so this is the whole page. The nearest is #by-several.',
    );
  });

  it('gives the original of a page with no translation, and pages a long one at its headings', async () => {
    const url = '/zh/指南/long/';
    const pages = await Promise.all([1, 2, 3].map((page) => call('read_page', { url, page })));
    expect(pages[0]).toContain('It has no translation in "zh".');
    expect(pages[0]).toMatch(
      /\[Page 1 of 3\. For the next, call again with page: 2\.\]\n\n.*#part-5$/,
    );
    expect(pages[1]).toMatch(/^Long: https:\S+\/long\/\n.*\n\n## Part 2/);
    expect(pages.join().match(/## Part \d/g)).toHaveLength(6);
    expect(await call('read_page', { url, page: 4 })).toBe(
      'Error: There is no page 4: this answer ends at page 3.',
    );
  });

  it('suggests the nearest page, and names a redirect that leaves the site', async () => {
    for (const url of ['/guide/sortng', '/docs/grid/sorting']) {
      expect(await call('read_page', { url })).toBe(
        `Error: There is no page at ${url}. The nearest:\n- Sorting: ${ROOT}/guide/sorting/`,
      );
    }
    expect(await call('read_page', { url: '/shop' })).toBe(
      'Error: /shop has moved to https://shop.example/.',
    );
  });
});

describe('get_api', () => {
  it('gives a short export whole, and of a long one the names of its members', async () => {
    const column = await call('get_api', { name: 'Column' });
    expect(column).toMatch(/^Column: \S+\/kit\/api\/column\/\n.*The key of its value/s);
    const options = await call('get_api', { name: 'Options' });
    expect(options).toContain('option0, option1, ');
    expect(options).toContain('option119');
    expect(options.length).toBeLessThan(2000);
  });

  it.each([
    ['get_api', { name: 'Column', member: 'width' }],
    ['get_api', { name: 'Column.width' }],
    ['get_api', { name: 'Column.properties.width' }],
    ['get_api', { name: '<column />', member: '`Width`' }],
    ['read_page', { url: '/api/column/#prop-width' }],
  ])('gives one member for %s %j', async (tool, input) => {
    expect(await call(tool, input)).toBe(
      `## Column: width (Properties)\n${ROOT}/api/column/#prop-width\n\n` +
        '- Type: `number`\n- Default: `100`\n- Deprecated. Use flex.\n\nIts width in pixels.',
    );
  });

  it('suggests the nearest name, and the export that has a member', async () => {
    expect(await call('get_api', { name: 'Colum' })).toBe(
      'Error: No export is named "Colum". Did you mean Column?',
    );
    expect(await call('get_api', { name: 'Column.widht' })).toBe(
      'Error: Column has no member named "widht". Did you mean width?',
    );
    for (const name of ['field', 'row.current.field', 'Options.field']) {
      expect(await call('get_api', { name })).toContain(
        `"field" is a member of:\n- Column: ${ROOT}/api/column/#prop-field`,
      );
    }
  });
});

describe('get_changes', () => {
  const change = (name: string, breaking: boolean | null, message = 'removed') => {
    const [, subject, member = null] = /^(\w+)(?:\.(.+))?$/.exec(name);
    return { kind: 'changed', export: subject, member, breaking, message };
  };
  const release = (library: string, previous: string, version: string, changes: object[]) => ({
    ...{ library, previous, version, changes },
    href: `/kit/api/changes-${version}/`,
  });
  const releases = [
    release('@kit/grid', '2.4.0', '10.0.0', [
      change('Column.width', true),
      change('Row', false, 'added'),
    ]),
    release('@kit/grid', '1.9.0', '2.4.0', [
      change('Column.slots.align', null, 'has another type'),
    ]),
    release(
      '@kit/chart',
      '1.0.0',
      '1.1.0',
      range(120).map((n) => change(`Bar.p${n}`, false, FILLER)),
    ),
  ];
  async function getChanges(input?: object) {
    const changes = { '/_vitrine/changes.json': JSON.stringify({ version: 1, releases }) };
    return (await connect(createTempFolder({ ...files, ...changes })))('get_changes', input);
  }

  it('lists the releases, and then the changes of one name', async () => {
    expect(await getChanges()).toContain(
      `\n- @kit/grid 2.4.0 to 10.0.0 (changes: 2, breaking: 1): ${ROOT}/api/changes-10.0.0/\n`,
    );
    expect(await getChanges({ name: 'width' })).toBe(
      `## @kit/grid 2.4.0 to 10.0.0: ${ROOT}/api/changes-10.0.0/\n\n- Breaking: \`Column.width\`: removed`,
    );
  });

  it.each([
    [{ library: 'Grid' }, ['Column.width', 'Row', 'Column.slots.align']],
    [{ library: 'grid', from: '^2.4.0' }, ['Column.width', 'Row']],
    [{ library: 'grid', to: 'v2' }, ['Column.slots.align']],
    [{ from: '1.9.0', to: '2.1.0' }, ['Column.slots.align']],
    [{ breaking: true }, ['Column.width', 'Column.slots.align']],
    [{ name: 'column.align' }, ['Column.slots.align']],
    [{ name: 'align' }, ['Column.slots.align']],
  ])('narrows to %j', async (input, names) => {
    expect((await getChanges(input)).match(/(?<=`)[\w.]+(?=`)/g)).toEqual(names);
  });

  it('names the release and its URL on every page', async () => {
    expect(await getChanges({ library: 'chart', page: 2 })).toMatch(
      /^## @kit\/chart .*https:.*\n\n- `Bar/,
    );
  });

  it('says what there is, when nothing matches', async () => {
    expect(await getChanges({ name: 'Colum' })).toContain('The nearest name with one is Column.');
    expect(await getChanges({ library: '@kit/gird' })).toContain('Did you mean @kit/grid?');
    expect(await getChanges({ from: '11' })).toMatch(
      /^Error: No release is in that range\. There are:\n- @kit/,
    );
    expect(await getChanges({ from: 'old' })).toMatch(/^Error: "old" is not a version/);
  });
});
