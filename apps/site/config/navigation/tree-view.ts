import type { NavEntry } from '@vitrine/docs-cli';
import { treeViewApiGroup } from '../api/tree-view.js';
import { treeViewGuides } from './tree-view-guides.js';

export const treeView: NavEntry = {
  pathname: '/x/react-tree-view-group',
  children: [
    { pathname: '/x/react-tree-view' },
    { pathname: '/x/react-tree-view/quickstart' },
    ...treeViewGuides,
    {
      pathname: '/x/react-tree-view/resources-subheader',
      subheader: 'Resources',
      children: [treeViewApiGroup],
    },
  ],
};
