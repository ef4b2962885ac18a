import { checkSite, compileSite } from '@vitrine/docs-content';
import { describe, expect, it } from 'vitest';
import { createSite, getFailure, getPage } from '../../testing/compile.js';

const VERSIONS = [
  { text: 'v2', current: true },
  { text: 'v1', folder: 'versions/v1' },
  { text: 'v0', href: 'https://v0.acme.example/' },
];
const FILES = {
  'content/index.md': '# Home\n\n[Before](/v1/gone) and [news](/news).\n',
  'content/guide.md': '# Guide\n',
  'content/news.md': '# News\n',
  'public/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
  'theme.css': 'body { color: teal }',
  'versions/v1/content/guide.md': '# Old guide\n\n[Gone](/gone), [news](/news) ![](/logo.svg)\n',
  'versions/v1/content/gone.md': '# Gone\n',
};

async function compileBoth(files = {}, config = {}) {
  const root = createSite({ ...FILES, ...files }, { versions: VERSIONS, ...config });
  const site = await compileSite({ root });
  return {
    root,
    site,
    old: await compileSite({ root, version: { folder: 'versions/v1', of: site } }),
  };
}
const read = (site, path) => site.assets.find((asset) => asset.path === path)?.read();
const htmlOf = (page) => JSON.stringify(page.body).replaceAll('\\"', '"');

describe('a version in a folder', () => {
  it("has the site's look, files and languages, and its own navigation", async () => {
    const { old } = await compileBoth(
      { 'content/guide.zh.md': '# 指南\n' },
      {
        basePath: '/kit',
        logo: '/logo.svg',
        theme: { css: ['./theme.css'] },
        editUrl: 'https://code.example/edit/main',
        nav: [{ pathname: '/news' }],
        announcement: { text: 'v2 is out' },
      },
    );
    expect(old.warnings).toEqual([]);
    expect(old.sites.map(({ language }) => language)).toEqual(['en', 'zh']);
    expect(old.sites[0]).toMatchObject({ logo: '/kit/v1/logo.svg', announcement: undefined });
    expect(old.head.css).toContain('teal');
    const page = getPage(old, '/kit/v1/guide/');
    expect(page.editUrl).toBe('https://code.example/edit/main/versions/v1/content/guide.md');
    expect(page.navigation.map(({ title }) => title)).toEqual(['Gone', 'Old guide']);
  });

  it('takes the keys of its own config, but not the place where it is served', async () => {
    const { old } = await compileBoth({
      'versions/v1/vitrine.config.ts': `export default { title: 'Old', basePath: '/x', redirects: { '/a': '/gone' } };`,
    });
    expect(old.sites[0].title).toBe('Old');
    expect(old.redirects).toContainEqual({ from: '/a/', to: '/v1/gone/' });
  });

  it('shows an API only from its own copy of the library', async () => {
    const api = [{ path: '/api', from: './src/index.ts' }];
    const source = (name) => `/** Yes. */\nexport interface ${name} { a: string }\n`;
    const paths = ({ old }) =>
      old.pages.map(({ path }) => path).filter((path) => path.startsWith('/api'));
    expect(paths(await compileBoth({ 'src/index.ts': source('New') }, { api }))).toEqual([]);
    const both = { 'src/index.ts': source('New'), 'versions/v1/src/index.ts': source('Old') };
    expect(paths(await compileBoth(both, { api })).sort()).toEqual(['/api/', '/api/old/']);
  });

  it('says that it is old, on the page and in its twin, and leads to the current page', async () => {
    const { old } = await compileBoth({}, { url: 'https://acme.example', languages: ['en', 'zh'] });
    expect(htmlOf(getPage(old, '/v1/guide/'))).toContain(
      'These are the docs of v1, an older version. <a href="/guide/">Read this page',
    );
    expect(htmlOf(getPage(old, '/v1/zh/gone/'))).toContain('的文档。 <a href="/zh/">');
    expect(await read(old, '/guide/index.html.md')).toContain(
      '> These are the docs of v1, an older version. [Read this page for the current version.](https://acme.example/guide/)',
    );
    expect(old.sites[0].isOtherVersion).toBe(true);
    expect(await read(old, '/sitemap.xml')).toBeUndefined();
  });

  it('can be an unreleased one', async () => {
    const versions = [
      VERSIONS[0],
      { ...VERSIONS[1], text: '<next>', path: '/next', unreleased: true },
    ];
    const { old } = await compileBoth({}, { versions });
    expect(htmlOf(getPage(old, '/next/gone/'))).toMatch(
      /of &(lt|#60);next&(gt|#62);, which is not released/,
    );
  });

  it('links to and from the current version, in the language of the reader', async () => {
    const { root, site, old } = await compileBoth(
      {},
      { basePath: '/kit', languages: ['en', 'zh'] },
    );
    expect(htmlOf(getPage(site, '/kit/zh/'))).toContain('href="/kit/v1/zh/gone/"');
    const html = htmlOf(getPage(old, '/kit/v1/zh/guide/'));
    expect(html).toContain('href="/kit/v1/zh/gone/"');
    expect(html).toContain('href="/kit/zh/news/"');
    expect(await checkSite({ root })).toMatchObject({ findings: [], counts: { pages: 5 } });
  });

  it('is in the menu of every version, with the list of its pages', async () => {
    const products = [{ id: 'a', name: 'A', root: '/guide' }];
    const { site, old } = await compileBoth({}, { products, redirects: { '/start': '/guide' } });
    expect(getPage(site, '/guide/').productIdentifier.versions).toEqual([
      { text: 'v2', current: true },
      { text: 'v1', href: '/v1/', pathsUrl: '/v1/_vitrine/paths.json' },
      VERSIONS[2],
    ]);
    expect(getPage(old, '/v1/gone/').productIdentifier.versions.slice(0, 2)).toEqual([
      { text: 'v2', href: '/', pathsUrl: '/_vitrine/paths.json' },
      { text: 'v1', current: true },
    ]);
    expect(JSON.parse(await read(site, '/_vitrine/paths.json'))).toEqual({
      v: 1,
      paths: ['/', '/guide/', '/news/', '/start/'],
    });
  });

  it("has its mistakes named from the site's folder", async () => {
    const root = createSite(
      {
        ...FILES,
        'versions/v1/content/gone.md': '# Gone\n\n[Nothing](/nothing)\n',
        'versions/v1/vitrine.config.ts': 'export default {\n  titel: 1,\n};',
      },
      { versions: VERSIONS },
    );
    const { findings } = await checkSite({ root });
    expect(findings.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual([
      'versions/v1/content/gone.md:3 link',
      'versions/v1/vitrine.config.ts:2 config-key',
    ]);
  });

  const installed = (folder, version) => ({
    [`${folder}node_modules/acme/package.json`]: JSON.stringify({ name: 'acme', version }),
  });
  const NEEDS = { 'versions/v1/package.json': '{ "dependencies": { "acme": "^1.0.0" } }' };
  it.each([
    [NEEDS, 'needs acme ^1.0.0, but none is installed'],
    [{ ...NEEDS, ...installed('', '2.0.0') }, 'needs acme ^1.0.0, but 2.0.0 is installed'],
    [
      {
        ...NEEDS,
        ...installed('versions/v1/', '1.0.0'),
        'tsconfig.json': '{ "compilerOptions": { "paths": { "acme": ["./src/index.ts"] } } }',
      },
      'has an alias for "acme"',
    ],
    [
      {
        ...installed('', '2.0.0'),
        'package.json': '{ "dependencies": { "acme": "file:acme" } }',
        'versions/v1/package.json': '{ "dependencies": { "acme": "file:acme" } }',
      },
      'needs acme file:acme, but 2.0.0 is installed',
    ],
    [{ 'versions/v1/package.json': '{' }, 'not valid JSON'],
  ])("never runs the site's copy of a library in place of its own: %#", async (files, message) => {
    const error = await getFailure(compileBoth(files));
    expect(error.message).toContain('versions/v1/package.json:1');
    expect(error.message).toContain(message);
  });
});

it.each([
  [[{ text: 'v1', folder: 'versions/v1' }], 'No version is the current one'],
  [[{ text: 'v1', folder: 'versions/v1', current: true }], 'The current version has a folder'],
  [[VERSIONS[0], { text: 'v1', folder: 'versions/v9' }], 'has no versions/v9/content/'],
  [[VERSIONS[0], { text: 'v1', folder: '../v1' }], 'cannot be in "../v1"'],
  [[VERSIONS[0], { text: 'v1', folder: '.' }], 'cannot be in "."'],
  [[VERSIONS[0], { ...VERSIONS[1], href: '/v1/' }], 'both a folder and an href'],
  [[VERSIONS[0], { ...VERSIONS[2], path: '/v0' }], '"path" is for a version with a folder'],
  [[VERSIONS[0], VERSIONS[1], { ...VERSIONS[1], text: 'b' }], 'share a folder or a path'],
  [[VERSIONS[0], { ...VERSIONS[1], path: '/guide' }], 'has a page or a redirect at "/guide/"'],
  [[VERSIONS[0], { ...VERSIONS[1], path: '/' }], 'cannot be served at "/"'],
  [[VERSIONS[0], { ...VERSIONS[1], path: '/en' }], 'the prefix of a language'],
])('refuses the versions %j', async (versions, message) => {
  const error = await getFailure(compileSite({ root: createSite(FILES, { versions }) }));
  expect(error.message).toMatch(/^vitrine\.config\.ts:\d+/);
  expect(error.message).toContain(message);
});
