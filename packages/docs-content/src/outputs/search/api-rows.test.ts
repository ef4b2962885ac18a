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
    interface SizeOption { value: number }
    export declare function Wrapper(props: BaseProps): null;
    export declare function Grid(props: {
      /** What to offer. */
      pageSizeOptions?: number[];
      density?: SizeOption[];
    }): null;`,
};

let reference;

async function openReference() {
  const exports = [
    { name: 'Wrapper', slug: 'b' },
    { name: 'Grid', slug: 'c' },
  ];
  const api = [{ path: '/', from: './index.d.ts', index: false, exports }];
  return (reference ??= openSearch(await compile(FILES, { api })));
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
