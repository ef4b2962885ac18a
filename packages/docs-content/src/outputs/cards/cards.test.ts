import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { compileSite } from '@vitrine/docs-content';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { compile, createSite, getPage } from '../../testing/compile.js';
import { wrapText } from './wrap-text.js';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path fill="#00f" d="M0 0h8v8H0z"/></svg>';
const URL = { url: 'https://acme.example' };

const getCardUrl = (site, href) => getPage(site, href).listing.cardUrl;
const readCard = (site, href) =>
  site.assets.find(({ path }) => getCardUrl(site, href).endsWith(path)).read();

async function readPixels(png) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const at = (x, y, width = 1, height = 1) =>
    Buffer.from(context.getImageData(x, y, width, height).data).toString('hex');
  return { size: [image.width, image.height], at };
}

it("draws a card with the site's logo and colour, and keeps it", async () => {
  const root = createSite(
    { 'content/a.md': '# A\n', 'public/logo.svg': LOGO },
    { ...URL, basePath: '/kit', logo: '/logo.svg', theme: { primary: '#aa0000' } },
  );
  const site = await compileSite({ root });
  expect(getCardUrl(site, '/kit/a/')).toMatch(/^\/kit\/_vitrine\/cards\/\w+\.png$/);
  const png = await readCard(site, '/kit/a/');
  const { size, at } = await readPixels(png);
  expect(size).toEqual([1200, 630]);
  expect([at(112, 96), at(600, 625)]).toEqual(['0000ffff', 'aa0000ff']);
  expect(readdirSync(join(root, '.vitrine/cache/cards'))).toHaveLength(1);
  expect(await readCard(await compileSite({ root }), '/kit/a/')).toEqual(png);
});

it('draws Chinese characters, and not a box for each', async () => {
  const site = await compile(
    {
      'content/a.md': '# A\n',
      'content/a.zh.md': '# 筛选\n',
      'content/b.md': '# B\n',
      'content/b.zh.md': '# 排序\n',
      'content/c.md': '# C\n',
    },
    URL,
  );
  const [a, b] = await Promise.all(['/zh/a/', '/zh/b/'].map((href) => readCard(site, href)));
  expect(a.equals(b)).toBe(false);
  expect(getCardUrl(site, '/zh/a/')).not.toBe(getCardUrl(site, '/a/'));
  expect(getCardUrl(site, '/zh/c/')).toBe(getCardUrl(site, '/c/'));
});

it('keeps any title inside the margins', async () => {
  const titles = [
    'W'.repeat(300),
    'GridAggregationCellClassNameParamsOfEveryKind',
    '长'.repeat(99),
    'a b '.repeat(99),
  ];
  const site = await compile(
    Object.fromEntries(titles.map((title, n) => [`content/p${n}.md`, `# ${title}\n`])),
    URL,
  );
  for (const n of titles.keys()) {
    const { at } = await readPixels(await readCard(site, `/p${n}/`));
    expect(at(80, 250, 1040, 180)).toContain('15201eff');
    expect(at(1125, 0, 75, 600)).not.toContain('15201eff');
  }
});

it('goes without a logo that is no image, and says so', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const site = await compile(
    { 'content/a.md': '# A\n', 'public/a.png': 'no' },
    { ...URL, logo: '/a.png' },
  );
  expect((await readPixels(await readCard(site, '/a/'))).size).toEqual([1200, 630]);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('a.png is no PNG'));
  warn.mockRestore();
});

it.each([{}, { ...URL, socialCards: false }, { ...URL, socialImage: '/a.svg' }])(
  'has no cards with %j',
  async (config) => {
    const site = await compile({ 'content/a.md': '# A\n', 'public/a.svg': LOGO }, config);
    expect(getCardUrl(site, '/a/')).toBeUndefined();
    expect(site.assets.filter(({ path }) => path.includes('/cards/'))).toEqual([]);
  },
);

it('wraps any text within its lines, and loses none of it without an ellipsis', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab C(),.-长，。 '), maxLength: 120 });
  fc.assert(
    fc.property(text, (written) => {
      const lines = wrapText(written, 3, (line) => line.length <= 20);
      const shown = lines.join('').replaceAll(' ', '');
      const whole = written.replaceAll(' ', '');
      expect(lines.length).toBeLessThanOrEqual(3);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(21);
      expect(shown.endsWith('…') ? whole.slice(0, shown.length - 1) + '…' : whole).toBe(shown);
    }),
    { seed: 1 },
  );
});
