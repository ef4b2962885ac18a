import type { NavEntry } from '@vitrine/docs-cli';
import { treeViewGuides } from './tree-view-guides.js';

export const treeView: NavEntry = {
  pathname: '/x/react-tree-view-group',
  children: [
    { pathname: '/x/react-tree-view' },
    { pathname: '/x/react-tree-view/quickstart' },
    ...treeViewGuides,
  ],
};
