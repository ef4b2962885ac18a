import type { ApiConfig, NavEntry } from '@vitrine/docs-cli';
import { getChangesPath, docsUrl, listEntries, type ApiExports } from './pages.js';

const path = '/x/api/tree-view';

const components: ApiExports = [
  'RichTreeView',
  { name: 'RichTreeViewPro', plan: 'pro' },
  'SimpleTreeView',
  'TreeItem',
  'TreeItemDragAndDropOverlay',
  'TreeItemIcon',
  'TreeItemProvider',
];

export const treeViewApi: ApiConfig = {
  path,
  title: { en: 'Tree View API reference', zh: '树视图 API 参考' },
  from: ['@mui/x-tree-view', '@mui/x-tree-view-pro'],
  docsUrl,
  releases: './releases/tree-view',
  plans: { '@mui/x-tree-view-pro': 'pro' },
  exports: components,
};

export const treeViewApiGroup: NavEntry = {
  pathname: `${path}-group`,
  children: [{ pathname: getChangesPath(path) }, ...listEntries(path, components)],
};
