import type { NavEntry } from '@vitrine/docs-cli';

const ROOT = '/x/react-tree-view';
const BASICS = ['items', 'selection', 'expansion', 'customization', 'focus'];

export const treeViewGuides: NavEntry[] = [
  {
    pathname: `${ROOT}/simple-tree-view-subheader`,
    subheader: 'Simple Tree View',
    children: BASICS.map((slug) => ({ pathname: `${ROOT}/simple-tree-view/${slug}` })),
  },
  {
    pathname: `${ROOT}/rich-tree-view-subheader`,
    subheader: 'Rich Tree View',
    children: [
      ...BASICS.map((slug) => ({ pathname: `${ROOT}/rich-tree-view/${slug}` })),
      { pathname: `${ROOT}/rich-tree-view/editing`, newFeature: true },
      { pathname: `${ROOT}/rich-tree-view/lazy-loading`, plan: 'pro', newFeature: true },
      { pathname: `${ROOT}/rich-tree-view/ordering`, plan: 'pro', newFeature: true },
    ],
  },
  {
    pathname: `${ROOT}/main-features-subheader`,
    subheader: 'Main features',
    children: [
      { pathname: `${ROOT}/accessibility` },
      { pathname: `${ROOT}/tree-item-customization` },
    ],
  },
];
