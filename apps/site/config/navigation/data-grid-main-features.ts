import type { NavEntry } from '@vitrine/docs-cli';

export const dataGridMainFeatures: NavEntry = {
  pathname: '/x/react-data-grid/main-features-subheader',
  subheader: 'Main features',
  children: [
    { pathname: '/x/react-data-grid/layout' },
    {
      pathname: '/x/react-data-grid/columns-group',
      children: [
        { pathname: '/x/react-data-grid/column-definition' },
        { pathname: '/x/react-data-grid/column-dimensions' },
        { pathname: '/x/react-data-grid/column-visibility' },
        { pathname: '/x/react-data-grid/custom-columns' },
        { pathname: '/x/react-data-grid/column-header' },
        { pathname: '/x/react-data-grid/column-menu' },
        { pathname: '/x/react-data-grid/column-spanning' },
        { pathname: '/x/react-data-grid/column-groups' },
        { pathname: '/x/react-data-grid/column-ordering', plan: 'pro' },
        { pathname: '/x/react-data-grid/column-pinning', plan: 'pro' },
        { pathname: '/x/react-data-grid/column-recipes' },
      ],
    },
    {
      pathname: '/x/react-data-grid/rows-group',
      children: [
        { pathname: '/x/react-data-grid/row-definition' },
        { pathname: '/x/react-data-grid/row-updates' },
        { pathname: '/x/react-data-grid/row-height' },
        { pathname: '/x/react-data-grid/row-spanning', newFeature: true },
        { pathname: '/x/react-data-grid/master-detail', plan: 'pro' },
        { pathname: '/x/react-data-grid/row-ordering', plan: 'pro' },
        { pathname: '/x/react-data-grid/row-pinning', plan: 'pro' },
        { pathname: '/x/react-data-grid/row-recipes' },
      ],
    },
    { pathname: '/x/react-data-grid/cells' },
    {
      pathname: '/x/react-data-grid/editing-group',
      children: [
        { pathname: '/x/react-data-grid/editing' },
        { pathname: '/x/react-data-grid/editing/persistence' },
        { pathname: '/x/react-data-grid/editing/custom-edit-component' },
        { pathname: '/x/react-data-grid/editing/editing-events' },
        { pathname: '/x/react-data-grid/recipes-editing' },
      ],
    },
    { pathname: '/x/react-data-grid/sorting' },
    {
      pathname: '/x/react-data-grid/filtering-group',
      children: [
        { pathname: '/x/react-data-grid/filtering' },
        { pathname: '/x/react-data-grid/filtering/customization' },
        { pathname: '/x/react-data-grid/filtering/quick-filter' },
        { pathname: '/x/react-data-grid/filtering/server-side' },
        { pathname: '/x/react-data-grid/filtering/multi-filters', plan: 'pro' },
        { pathname: '/x/react-data-grid/filtering/header-filters', plan: 'pro' },
        { pathname: '/x/react-data-grid/filtering-recipes' },
      ],
    },
    { pathname: '/x/react-data-grid/pagination' },
    {
      pathname: '/x/react-data-grid/selection-group',
      children: [
        { pathname: '/x/react-data-grid/row-selection' },
        { pathname: '/x/react-data-grid/cell-selection', plan: 'premium' },
      ],
    },
    { pathname: '/x/react-data-grid/virtualization' },
    { pathname: '/x/react-data-grid/accessibility' },
    { pathname: '/x/react-data-grid/localization' },
  ],
};
