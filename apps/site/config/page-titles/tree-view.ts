import { apiTitles } from './api-titles.js';
import type { TitleTable } from './title-table.js';

export const treeViewTitles: TitleTable = {
  '/x/react-tree-view-group': ['Tree View', '树视图'],
  '/x/react-tree-view': ['Overview', '概览'],
  '/x/react-tree-view/quickstart': ['Quickstart', '快速上手'],
  '/x/react-tree-view/simple-tree-view-subheader': ['Simple Tree View', '简单树视图'],
  '/x/react-tree-view/simple-tree-view/items': ['Items', '节点'],
  '/x/react-tree-view/simple-tree-view/selection': ['Selection', '选择'],
  '/x/react-tree-view/simple-tree-view/expansion': ['Expansion', '展开与折叠'],
  '/x/react-tree-view/simple-tree-view/customization': ['Customization', '定制'],
  '/x/react-tree-view/simple-tree-view/focus': ['Focus', '焦点'],
  '/x/react-tree-view/rich-tree-view-subheader': ['Rich Tree View', '高级树视图'],
  '/x/react-tree-view/rich-tree-view/items': ['Items', '节点'],
  '/x/react-tree-view/rich-tree-view/selection': ['Selection', '选择'],
  '/x/react-tree-view/rich-tree-view/expansion': ['Expansion', '展开与折叠'],
  '/x/react-tree-view/rich-tree-view/customization': ['Customization', '定制'],
  '/x/react-tree-view/rich-tree-view/focus': ['Focus', '焦点'],
  '/x/react-tree-view/rich-tree-view/editing': ['Label editing', '编辑标签'],
  '/x/react-tree-view/rich-tree-view/lazy-loading': ['Lazy loading', '懒加载'],
  '/x/react-tree-view/rich-tree-view/ordering': ['Ordering', '调整顺序'],
  '/x/react-tree-view/main-features-subheader': ['Main features', '主要功能'],
  '/x/react-tree-view/accessibility': ['Accessibility', '无障碍'],
  '/x/react-tree-view/tree-item-customization': ['Item customization', '定制节点'],
  '/x/react-tree-view/resources-subheader': ['Resources', '资源'],
  '/x/api/tree-view-group': ['API reference', 'API 参考'],
  ...apiTitles(
    '/x/api/tree-view',
    `
    RichTreeView RichTreeViewPro SimpleTreeView TreeItem TreeItemDragAndDropOverlay TreeItemIcon
    TreeItemProvider
    `,
  ),
};
