import { expect, it } from 'vitest';
import { compile, getPage } from '../testing/compile.js';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"></svg>';

async function render(markdown: string) {
  const site = await compile(
    {
      'content/a/page.md': `# Page\n\n${markdown}`,
      'content/a/b.md': '',
      'content/a/b.zh.md': '',
      'content/a/my data.csv': 'a,b',
      'content/a/my shot.svg': SVG,
      'content/a/.env': 'A=1',
      'content/x/index.md': '',
      'content/node.js.md': '',
      'content/指南.md': '',
      'content/blog/index.md': '',
      'public/LICENSE': 'MIT',
      'public/logo.svg': SVG,
    },
    { basePath: '/kit' },
  );
  const html = getPage(site, '/kit/zh/a/page/')
    .body.map((block) => (block.type === 'html' ? block.html : ''))
    .join('');
  const get = (name: string) => new RegExp(` ${name}="(.*?)"`).exec(html)?.[1];
  const read = async (name: string) =>
    String(await site.assets.find(({ path }) => `/kit${path}` === get(name))?.read());
  return { get, read, warnings: site.warnings };
}

it.each([
  ['./b.md#c', '/kit/zh/a/b/#c'],
  ['../x/index.md?q=1', '/kit/zh/x/?q=1'],
  ['../b/', '/kit/zh/a/b/'],
  ['../x/', '/kit/zh/x/'],
  ['/a/b#c', '/kit/zh/a/b/#c'],
  ['/a/b.md', '/kit/zh/a/b/'],
  ['/kit/a/b/', '/kit/zh/a/b/'],
  ['/zh/a/b/', '/kit/zh/a/b/'],
  ['/en/a/b/', '/kit/a/b/'],
  ['/node.js', '/kit/zh/node.js/'],
  ['../指南.md', '/kit/zh/%E6%8C%87%E5%8D%97/'],
  ['/%E6%8C%87%E5%8D%97', '/kit/zh/%E6%8C%87%E5%8D%97/'],
  ['/blog', '/kit/blog/'],
  ['/LICENSE', '/kit/LICENSE'],
  ['/sitemap.xml', '/kit/sitemap.xml'],
  ['/../pricing', '/../pricing'],
  ['#c', '#c'],
  ['mailto:a@example.com', 'mailto:a@example.com'],
  ['//example.com/a.md', '//example.com/a.md'],
])('links %s to %s', async (url, href) => {
  const { get, warnings } = await render(`[link](${url})`);
  expect([get('href'), warnings]).toEqual([href, []]);
});

it('copies a file beside the page', async () => {
  const { get, read } = await render('[data](./my%20data.csv)');
  expect(get('href')).toMatch(/^\/kit\/_vitrine\/files\/[\da-f]{8}\/my-data\.csv$/);
  expect(await read('href')).toBe('a,b');
});

it.each(['./none.md', './none.csv', './.env'])('warns of a link to %s', async (url) => {
  const { get, warnings } = await render(`[link](${url})`);
  expect(get('href')).toBe(url);
  expect(warnings).toMatchObject([{ file: 'content/a/page.md', line: 3 }]);
});

it('copies an image, with its size', async () => {
  const { get, read } = await render('![Shot](<./my shot.svg>)');
  expect(get('src')).toMatch(/^\/kit\/_vitrine\/images\/my-shot\.[\da-f]{8}\.svg$/);
  expect([get('width'), get('height'), await read('src')]).toEqual(['30', '20', SVG]);
});

it('gives a public image its size and the base path', async () => {
  const { get } = await render('![Logo](/logo.svg)');
  expect(['src', 'width', 'height'].map(get)).toEqual(['/kit/logo.svg', '30', '20']);
});
