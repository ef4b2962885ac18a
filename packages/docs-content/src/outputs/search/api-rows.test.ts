import type { ApiSectionKind, PageModel } from '@vitrine/docs-core';
import { expect, it } from 'vitest';
import { compile } from '../../testing/compile.js';
import { openSearch } from '../../testing/search.js';
import { addSearch } from './add-search.js';

function withRows(page: PageModel, kind: ApiSectionKind, names: string[]): PageModel {
  const type = [{ text: 'SizeOption[]' }];
  const rows = names.map((name) => ({ id: `prop-${name}`, name, type, text: 'What to offer.' }));
  const sections = [{ kind, id: kind, title: kind, rows }];
  return { ...page, body: [{ type: 'api', name: page.title, depth: 2, html: '', sections }] };
}

async function openReference() {
  const site = await compile({
    'content/a.md': '# Paging\n\n## Page size options\n\nSet `pageSizeOptions`.\n\n## Density',
    'content/b.md': '# Wrapper',
    'content/c.md': '# Grid',
    'content/d.md': '# Grid',
  });
  const [guide, wrapper, grid, tab] = site.pages;
  const pages: PageModel[] = [
    guide,
    { ...withRows(wrapper, 'inherited', ['pageSizeOptions']), api: 'component' },
    { ...withRows(grid, 'props', ['pageSizeOptions', 'density']), api: 'component' },
    { ...withRows(tab, 'props', ['pageSizeOptions']), docsTab: 'components-api' },
  ];
  return openSearch(addSearch({ ...site, pages, assets: [] }));
}

it("puts a prop first for its name, before an inherited one, and not a docs tab's copy", async () => {
  const { find, hrefs } = await openReference();
  expect(await hrefs('pageSizeOptions')).toEqual([
    '/c/#prop-pageSizeOptions',
    '/b/#prop-pageSizeOptions',
    '/a/#page-size-options',
  ]);
  expect((await find('pageSizeOp'))[0]).toMatchObject({
    kind: 'prop',
    title: ['', 'pageSizeOp', 'tions'],
    place: ['Grid'],
    excerpt: ['What to offer.'],
  });
});

it('puts the guide first for plain words, and the prop after it', async () => {
  const { hrefs } = await openReference();
  expect((await hrefs('page size options')).slice(0, 2)).toEqual([
    '/a/#page-size-options',
    '/c/#prop-pageSizeOptions',
  ]);
  expect(await hrefs('density')).toEqual(['/a/#density', '/c/#prop-density']);
});

it('finds a prop by its component, and by its type', async () => {
  const { hrefs } = await openReference();
  expect(await hrefs('grid density')).toEqual(['/c/#prop-density']);
  expect(await hrefs('SizeOption')).toContain('/c/#prop-density');
});
