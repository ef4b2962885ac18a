import { getContrastRatio } from '@mui/material/styles';
import { expect, it } from 'vitest';
import { compile, getPage } from '../testing/compile.js';

it("applies the config to each language's site and pages", async () => {
  const site = await compile(
    {
      'content/index.md': '',
      'content/suite/grid/a b.md': '',
      'content/suite/grid/a b.zh.md': '',
      'public/logo.svg': '',
    },
    {
      basePath: '/kit',
      logo: 'logo.svg',
      favicon: '/logo.svg',
      editUrl: 'https://example.com/edit/main',
      description: { en: 'Parts' },
      footer: { en: 'Free', zh: '免费' },
      versions: [{ text: 'v3', current: true }],
      products: [
        {
          id: 'grid',
          name: { en: 'Grid', zh: '表格' },
          metadata: 'Suite',
          root: '/suite/grid',
          versions: [{ text: 'v1', href: '/v1/' }],
        },
      ],
      categories: [{ id: 'suite', path: '/suite' }],
      stylesheets: [{ href: '/grid.css', pathContains: 'grid' }],
    },
  );
  expect(site.favicon).toBe('/kit/logo.svg');
  expect(site.sites[1]).toMatchObject({
    logo: '/kit/logo.svg',
    description: 'Parts',
    footer: '免费',
    homeHref: '/kit/zh/',
    products: [{ id: 'grid', name: '表格', href: '/kit/zh/suite/grid/a%20b/' }],
    navigationUrl: expect.stringMatching(/^\/kit\/_vitrine\/navigation\/zh\.\w+\.json$/),
  });
  expect(getPage(site, '/kit/zh/suite/grid/a%20b/')).toMatchObject({
    productId: 'grid',
    productCategoryId: 'suite',
    productIdentifier: {
      metadata: 'Suite',
      name: '表格',
      versions: [{ text: 'v1', href: '/v1/' }],
    },
    stylesheets: ['/kit/grid.css'],
    editUrl: 'https://example.com/edit/main/content/suite/grid/a%20b.zh.md',
  });
  expect(getPage(site, '/kit/')).toMatchObject({
    productId: undefined,
    productIdentifier: { name: 'Acme', versions: [{ text: 'v3', current: true }] },
    stylesheets: [],
  });
});

it('passes on only the environment values that are set', async () => {
  const site = await compile({
    'content/a.md': '',
    'vitrine.config.ts': "export default { title: 'A', env: { SET: '1', UNSET: undefined } };",
  });
  expect(site.env).toStrictEqual({ SET: '1' });
});

it.each(['#ff0', '#000', '#ffffff', '#0000ff', '#777'])(
  'makes %s readable in both modes',
  async (primary) => {
    const { sites } = await compile({ 'content/a.md': '' }, { theme: { primary } });
    const { light = '', dark = '' } = sites[0]?.theme.primary ?? {};
    expect(getContrastRatio(light, '#fff')).toBeGreaterThan(4.5);
    expect(getContrastRatio(dark, '#121212')).toBeGreaterThan(4.5);
  },
);

it('keeps a colour in the mode where it is readable already', async () => {
  const { sites } = await compile({ 'content/a.md': '' }, { theme: { primary: '#00F' } });
  expect(sites[0]?.theme.primary?.light).toBe('#0000ff');
});
