import type { TitleTable } from './title-table.js';

/** Outside links, and the paths of MUI's documentation that belong to no MUI X product. */
export const generalTitles: TitleTable = {
  'https://mui.com/x/whats-new/': ["What's new in MUI X", 'MUI X 最新动态'],
  'https://mui.com/store/': ['Store', '商店'],
  '/getting-started': ['Getting started', '入门'],
  '/components': ['Components', '组件'],
  '/components/alert': ['Alert', '警告提示'],
  '/components/pagination': ['Pagination', '分页'],
  '/components/rating': ['Rating', '评分'],
  '/components/skeleton': ['Skeleton', '骨架屏'],
  '/components/tree-view': ['Tree View', '树视图'],
  '/customization': ['Customization', '定制'],
  '/guides': ['Guides', '指南'],
  '/system': ['System', '样式系统'],
  '/discover-more': ['Discover more', '了解更多'],
  '/versions': ['Versions', '版本'],
  '/styles': ['Styles', '样式'],
  '/css-in-js': ['CSS in JS', 'CSS-in-JS 方案'],
};
