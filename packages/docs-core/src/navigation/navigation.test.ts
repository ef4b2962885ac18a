import {
  checkNavigation,
  deriveTitle,
  findActivePage,
  getKey,
  listPages,
  pruneNavigation,
  resolveNavigation,
  suggestPages,
  type NavEntry,
  type NavNode,
} from '@vitrine/docs-core';
import { describe, expect, it } from 'vitest';

const PATHS = [
  '/grid/',
  '/grid/sorting/',
  '/grid/columns/',
  '/grid/column-pinning/',
  '/charts/bars/',
  '/charts/sorting/',
  '/api/use-grid/',
  '/v1.2/',
];
const pages = new Map(PATHS.map((path) => [getKey(path), { path }]));

function resolve(entries: NavEntry[], titles: Record<string, string> = {}): NavNode[] {
  return resolveNavigation(entries, {
    language: 'zh',
    rules: {
      basePath: '/kit',
      languages: ['en', 'zh'],
      specialPaths: [],
      playgroundPath: '/playground',
    },
    getPage: (key) => pages.get(key),
    translate: (pathname) => titles[pathname],
  });
}

const entries: NavEntry[] = [
  { pathname: 'https://example.com/news', title: 'News' },
  {
    pathname: '/grid',
    children: [
      { pathname: '/grid', title: 'Overview' },
      {
        subheader: 'Features',
        pathname: '/grid/sorting',
        children: [
          { pathname: '/grid/sorting/', newFeature: true },
          {
            pathname: '/grid/columns',
            plan: 'pro',
            children: [{ pathname: '/grid/column-pinning' }],
          },
        ],
      },
    ],
  },
  {
    title: 'Charts',
    plan: 'pro',
    children: [
      { pathname: 'https://example.com/gallery' },
      { pathname: '/charts/bars', plan: 'premium', planned: true, unstable: true },
      { pathname: '/charts/sorting' },
    ],
  },
  { pathname: '/api/use-grid' },
];
const tree = resolve(entries);
const find = (key: string) => findActivePage(tree, key).activePage;
const outline = (nodes: NavNode[]): unknown[] =>
  nodes.map(({ title, children }) => (children ? [title, outline(children)] : title));

describe('titles', () => {
  it.each([
    ['/grid/tree-data', 'Tree data'],
    ['/suite/react-data-grid/', 'Data grid'],
    ['/suite/api/data-grid', 'DataGrid'],
    ['/api/use-foo', 'useFoo'],
    ['/api/user-card', 'UserCard'],
    ['/apiary/data-grid', 'Data grid'],
    ['/suite/api', 'Api'],
  ])('derives from %s the title %s', (path, title) => {
    expect(deriveTitle(path)).toBe(title);
  });

  it('prefers the translation, by pathname or by key, to the title', () => {
    const nodes = resolve(
      [
        { pathname: '/v1.2', title: 'Old' },
        { pathname: '/api/use-grid/' },
        { pathname: 'https://store.example/', title: 'Store' },
        { pathname: '/more', subheader: 'More', children: [{ pathname: '/grid', title: 'Mine' }] },
      ],
      {
        '/v1.2': '旧版',
        '/api-docs/use-grid': '钩子',
        'https://store.example/': '商店',
        '/more': '更多',
      },
    );
    expect(outline(nodes)).toEqual(['旧版', '钩子', '商店', ['更多', ['Mine']]]);
  });
});

describe('resolveNavigation', () => {
  it('gives a page its key and its public URL, and leaves an outside URL alone', () => {
    expect(tree[3]).toEqual({
      id: '3',
      kind: 'page',
      title: 'useGrid',
      pathname: '/api-docs/use-grid',
      href: '/kit/zh/api/use-grid/',
    });
    expect(tree[0]).toEqual({
      id: '0',
      kind: 'external',
      title: 'News',
      href: 'https://example.com/news',
    });
  });

  it("keeps flags, and passes a group's plan to children that have none", () => {
    expect(find('/grid/sorting')).toMatchObject({ id: '1.1.0', newFeature: true });
    expect(find('/charts/bars')).toMatchObject({ plan: 'premium', planned: true, unstable: true });
    expect(find('/charts/sorting')?.plan).toBe('pro');
  });

  it('makes a group a page, unless an entry inside it has the same path', () => {
    expect(find('/grid/columns')).toMatchObject({ kind: 'group', href: '/kit/zh/grid/columns/' });
    expect(find('/grid')).toMatchObject({ kind: 'page', title: 'Overview' });
  });

  it('leads a group to its first page on the site', () => {
    expect(tree[2]?.href).toBe('/kit/zh/charts/bars/');
  });

  it('leaves out entries with no page, and groups left empty', () => {
    const nodes = resolve([
      { title: 'Soon', children: [{ pathname: '/soon' }] },
      { pathname: '/grid', children: [{ pathname: '/later' }] },
    ]);
    expect(nodes).toEqual([
      { id: '0', kind: 'page', title: 'Grid', pathname: '/grid', href: '/kit/zh/grid/' },
    ]);
  });
});

describe('checkNavigation', () => {
  const check = (nav: NavEntry[]) =>
    checkNavigation(nav, (key) => pages.has(key)).map(({ type, at }) => [type, ...at]);

  it("does not count a group's or subheader's translation key as a page", () => {
    expect(check(entries)).toEqual([]);
  });

  it('finds the same page twice, however it is written, and a page that is missing', () => {
    expect(
      check([
        { pathname: '/grid' },
        { pathname: '/none', children: [{ pathname: '/grid/#top' }, { pathname: '/soon' }] },
      ]),
    ).toEqual([
      ['duplicate', 1, 'children', 0],
      ['missing', 1, 'children', 1],
    ]);
  });
});

it('finds the active page with its parents, nearest first', () => {
  const { activePageParents } = findActivePage(tree, '/grid/column-pinning');
  expect(activePageParents.map(({ title }) => title)).toEqual(['Columns', 'Features', 'Grid']);
  expect(findActivePage(tree, '/none')).toEqual({ activePage: null, activePageParents: [] });
});

describe('pruneNavigation', () => {
  it('keeps the top level and the active branch, with its subheaders expanded', () => {
    expect(outline(pruneNavigation(tree))).toEqual(['News', 'Grid', 'Charts', 'useGrid']);
    expect(outline(pruneNavigation(tree, '/grid'))).toEqual([
      'News',
      ['Grid', ['Overview', ['Features', ['Sorting', 'Columns']]]],
      'Charts',
      'useGrid',
    ]);
  });

  it.each([
    ['/0', '0', '29'],
    ['/50', '35', '64'],
    ['/100', '71', '100'],
    ['/nowhere', '0', '29'],
  ])('keeps of a very long top level the part around %s', (key, first, last) => {
    const long = Array.from({ length: 101 }, (_, index) => `${index}`).map((id) => ({
      id,
      kind: 'page' as const,
      title: id,
      pathname: `/${id}`,
    }));
    const kept = outline(pruneNavigation(long, key));
    expect([kept.length, kept[0], kept.at(-1)]).toEqual([30, first, last]);
    expect(pruneNavigation(long.slice(1), key)).toHaveLength(100);
  });

  it('opens a group that is itself the active page', () => {
    const { activePage } = findActivePage(pruneNavigation(tree, '/grid/columns'), '/grid/columns');
    expect(activePage?.children).toHaveLength(1);
  });
});

it('lists pages in reading order under their groups, without outside links', () => {
  expect(listPages(tree).map(({ link }) => [link.group, link.title].join(':'))).toEqual([
    'Grid:Overview',
    'Grid:Sorting',
    'Grid:Columns',
    'Columns:Column pinning',
    'Charts:Bars',
    'Charts:Sorting',
    ':useGrid',
  ]);
});

describe('suggestPages', () => {
  it.each([
    ['/charts/sotring/', ['/charts/sorting/', '/grid/sorting/']],
    ['/old/place/bars/', ['/charts/bars/']],
    ['/Charts/Bars.html/', ['/charts/bars/']],
    ['/grid/pinning/', ['/grid/column-pinning/', '/grid/']],
    ['/charts/', ['/charts/bars/', '/charts/sorting/']],
    ['/pricing/', []],
    ['/', []],
  ])('answers %s with %j', (path, expected) => {
    expect(suggestPages(tree, path, 3).map(({ href }) => href.replace('/kit/zh', ''))).toEqual(
      expected,
    );
  });

  it('stops at the limit', () => {
    expect(suggestPages(tree, '/grid/sortng/', 1)).toEqual([
      { title: 'Sorting', group: 'Grid', href: '/kit/zh/grid/sorting/' },
    ]);
  });
});
