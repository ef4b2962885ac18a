import { checkSite } from '@vitrine/docs-content';
import { describe, expect, it } from 'vitest';
import { getHtml, getRows, readTwin } from '../../testing/api.js';
import { compile, createSite, getFailure, getPage } from '../../testing/compile.js';

const FILES = {
  'ui.d.ts': `
    export declare function Grid(props: { rows: string[]; slots?: { rows?: string } }): null;
    export declare function Toolbar(props: { dense?: boolean }): null;
    export declare namespace Tabs { function Root(props: { loop?: boolean }): null }`,
  'charts.d.ts': 'export declare function Toolbar(props: { zoom?: boolean }): null;',
};
const CONFIG = {
  basePath: '/kit',
  languages: ['en', 'zh'],
  products: [{ id: 'charts', name: 'Charts', root: '/charts' }],
  api: [
    { path: '/api', from: './ui.d.ts', importFrom: 'ui' },
    { path: '/charts/api', from: './charts.d.ts', importFrom: '@acme/charts' },
  ],
};
const listHrefs = (html: string) => html.match(/(?<=<a href=")[^"]+/g);

describe('a link that names an export', () => {
  it('leads to its page or its row, in the language and the product of the guide', async () => {
    const links = {
      Grid: '/api/grid/',
      'Grid.rows': '/api/grid/#prop-rows',
      'Grid#rows': '/api/grid/#prop-rows',
      'Grid.slots.rows': '/api/grid/#slot-rows',
      'Tabs.Root.loop': '/api/tabs-root/#prop-loop',
      Tabs: '/api/tabs-root/',
      Toolbar: '/api/toolbar/',
      '@acme/charts#Toolbar.zoom': '/charts/api/toolbar/#prop-zoom',
    };
    const lines = Object.keys(links).map((name) => `[it](api:${name})`);
    const files = {
      ...FILES,
      'content/index.md': `# Home\n\n${lines.join(' ')}`,
      'content/charts/index.mdx': '# Charts\n\n[](api:Toolbar) <a href="api:Grid">grid</a>',
      'content/bare.md': '# Bare\n\n<api:Grid.rows>',
    };
    const site = await compile(files, CONFIG);

    expect(listHrefs(getHtml(getPage(site, '/kit/zh/')))).toEqual(
      Object.values(links).map((url) => `/kit/zh${url}`),
    );
    expect(getHtml(getPage(site, '/kit/charts/'))).toContain(
      '<a href="/kit/charts/api/toolbar/"><code>Toolbar</code></a> <a href="/kit/api/grid/">grid</a>',
    );
    expect(await readTwin(site, '/bare/')).toContain('[`Grid.rows`](/kit/api/grid/#prop-rows)');
    expect(await readTwin(site, '/')).not.toContain('api:');
  });

  it('is an error at its line when the name is wrong, with the nearest', async () => {
    const names = [
      'Gird',
      'Grid.rowz',
      'Gird.rows',
      'Tabs.Rot',
      '@acme/charts#Grid',
      'Elephant',
      '',
    ];
    const page = ['# Home', ...names.map((name) => `[it](api:${name})`)].join('\n');
    const { diagnostics } = await getFailure(
      compile({ ...FILES, 'content/index.md': page }, CONFIG),
    );

    expect(diagnostics.map(({ code, line, hint }) => `${code}:${line} ${hint}`)).toEqual([
      'api-export:2 Did you mean "Grid"?',
      'api-export:3 Did you mean "Grid.rows"?',
      'api-export:4 Did you mean "Grid.rows"?',
      'api-export:5 Did you mean "Tabs.Root"?',
      'api-export:6 Did you mean "Grid"?',
      'api-export:7 Correct the name, or add the export to "api" in the config.',
      'api-export:8 Correct the name, or add the export to "api" in the config.',
    ]);
  });
});

describe("a link in a library's comment", () => {
  const files = {
    'content/index.md': '# Home\n\n[Time](/time/)',
    'content/time.md': '# Time *zones*\n\n## Offsets',
    'ui.d.ts': `export declare function Clock(props: {
      /** See [offsets](https://acme.example/time/#offsets), [more](https://acme.example/time#gone). */
      zone?: string;
      /** See https://acme.example/api/clock/#prop-zone but not \`[x](https://acme.example/time/)\`. */
      bare?: string;
      /** See [theirs](https://acme.example/blog/), [input](/other/input/) and [it](https://acme.example.org/time/). */
      away?: string;
    }): null;`,
  };
  const entry = { path: '/api', from: './ui.d.ts', importFrom: 'ui' };

  it('leads to our page where `docsUrl` has the same path, and otherwise there', async () => {
    const site = await compile(files, { api: [{ ...entry, docsUrl: 'https://acme.example' }] });
    const page = getPage(site, '/api/clock/');

    expect(Object.values(getRows(page)).map(({ description }) => description)).toEqual([
      'See [theirs](https://acme.example/blog/), [input](https://acme.example/other/input/) and [it](https://acme.example.org/time/).',
      'See [Clock](/api/clock/#prop-zone) but not `[x](https://acme.example/time/)`.',
      'See [offsets](/time/#offsets), [more](/time/).',
    ]);
    expect(getHtml(page)).toContain('See <a href="/api/clock/#prop-zone">Clock</a> but');
    expect(getHtml(page)).toContain('<a href="/time/#offsets">offsets</a>, <a href="/time/">');
  });

  it('fails the check when it is dead, once for all the pages and languages that show it', async () => {
    const guide = { 'content/index.md': `${files['content/index.md']}\n\n{{"api": "Clock"}}` };
    const root = createSite({ ...files, ...guide }, { languages: ['en', 'zh'], api: [entry] });

    expect((await checkSite({ root })).findings).toMatchObject([
      {
        code: 'link',
        severity: 'error',
        file: 'vitrine.config.ts',
        message:
          'The link "/other/input/", in the API reference on / and 1 more, leads to no page or file.',
        hint: expect.stringContaining('"docsUrl"'),
      },
    ]);
    expect((await checkSite({ root, only: ['/time'] })).findings).toEqual([]);
  });
});
