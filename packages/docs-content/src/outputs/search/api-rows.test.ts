import { expect, it } from 'vitest';
import { compile } from '../../testing/compile.js';
import { openSearch } from '../../testing/search.js';

const FILES = {
  'content/a.md': '# Paging\n\n## Page size options\n\nSet `pageSizeOptions`.\n\n## Density',
  'content/d.md': '---\ncomponents: Grid\ntabs: true\n---\n# Tabbed',
  'node_modules/base/package.json': '{ "name": "base", "types": "index.d.ts" }',
  'node_modules/base/index.d.ts':
    'export interface BaseProps {\n/** What to offer. */\npageSizeOptions?: number[] }',
  'index.d.ts': `import type { BaseProps } from 'base';
    interface RowGap { value: number }
    type GridPace = 'slow' | 'fast';
    export interface GridOptions {
      /** What to offer. */
      pageSizeOptions?: number[];
    }
    export declare function Wrapper(props: BaseProps): null;
    export declare function Grid(props: {
      /** What to offer. */
      pageSizeOptions?: number[];
      density?: RowGap[];
      pace?: GridPace;
    }): null;`,
};

let reference;

async function openReference() {
  const exports = [
    { name: 'Wrapper', slug: 'b' },
    { name: 'Grid', slug: 'c' },
    { name: 'GridOptions', slug: 'options' },
  ];
  const api = [{ path: '/', from: './index.d.ts', index: false, exports }];
  return (reference ??= openSearch(await compile(FILES, { api })));
}

it("leads from a prop's name to its row, once for all that share it, and not to a docs tab's copy", async () => {
  const { find, hrefs } = await openReference();
  expect(await hrefs('pageSizeOptions')).toEqual([
    '/c/#prop-pageSizeOptions',
    '/a/#page-size-options',
  ]);
  expect((await find('pageSizeOp'))[0]).toMatchObject({
    kind: 'prop',
    title: ['', 'pageSizeOp', 'tions'],
    place: ['Grid'],
    sharedWith: ['GridOptions', 'Wrapper'],
    excerpt: ['What to offer.'],
  });
});

it('gives a shared row to the export that the query names', async () => {
  const { find } = await openReference();
  expect((await find('Wrapper pageSizeOptions'))[0]).toMatchObject({
    href: '/b/#prop-pageSizeOptions',
    place: ['Wrapper'],
    sharedWith: ['Grid', 'GridOptions'],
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

it('can be narrowed to the guides or to the reference', async () => {
  const { hrefs } = await openReference();
  expect(await hrefs('density', { only: 'guides' })).toEqual(['/a/#density']);
  expect(await hrefs('density', { only: 'reference' })).toEqual(['/c/#prop-density']);
});

it('finds a prop by its component, and by its type', async () => {
  const { hrefs } = await openReference();
  expect((await hrefs('grid density'))[0]).toBe('/c/#prop-density');
  expect(await hrefs('RowGap')).toContain('/c/#prop-density');
});

it('leads from a short type to the row that spells it out', async () => {
  const { hrefs } = await openReference();
  expect((await hrefs('GridPace'))[0]).toBe('/c/#prop-pace');
});
