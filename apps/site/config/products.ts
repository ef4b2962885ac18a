import type { UserConfig } from '@vitrine/docs-cli';

type Versions = NonNullable<UserConfig['versions']>;

/** This version, then each older one that has the product, on MUI's own site. */
function getVersions(root: string, majors: number[]): Versions {
  return [
    { text: 'v8.9.2', current: true },
    ...majors.map((major) => ({
      text: `v${major}`,
      href: `https://v${major}.mui.com${major === 4 ? '/components/data-grid/' : root}`,
    })),
  ];
}

function defineProduct(slug: string, majors: number[]) {
  const root = `/x/react-${slug}/`;
  return {
    id: `x-${slug}`,
    metadata: 'MUI X',
    category: 'x',
    root,
    paths: [`/x/api/${slug}`],
    versions: getVersions(root, majors),
  };
}

/** For pages of no product. */
export const versions: Versions = getVersions('/x/introduction/', [7, 6, 5, 4]);

export const products: UserConfig['products'] = [
  {
    ...defineProduct('data-grid', [7, 6, 5, 4]),
    name: { en: 'Data Grid', zh: '数据表格' },
    description: { en: 'Sort, filter and edit rows of data', zh: '排序、筛选和编辑成行的数据' },
  },
  {
    ...defineProduct('date-pickers', [7, 6, 5]),
    name: { en: 'Date and Time Pickers', zh: '日期与时间选择器' },
    description: { en: 'Fields, calendars and clocks', zh: '输入框、日历和时钟' },
  },
  {
    ...defineProduct('charts', [7, 6]),
    name: { en: 'Charts', zh: '图表' },
    description: {
      en: 'Bars, lines, pies and more, in SVG',
      zh: '用 SVG 绘制柱状图、折线图、饼图等',
    },
  },
  {
    ...defineProduct('tree-view', [7, 6]),
    name: { en: 'Tree View', zh: '树视图' },
    description: { en: 'Browse and select nested items', zh: '浏览和选择层级数据' },
  },
];
