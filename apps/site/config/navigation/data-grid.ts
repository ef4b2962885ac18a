import type { NavEntry } from '@vitrine/docs-cli';

export const dataGrid: NavEntry = {
  pathname: '/x/react-data-grid-group',
  children: [{ pathname: '/x/react-data-grid' }, { pathname: '/x/react-data-grid/quickstart' }],
};
