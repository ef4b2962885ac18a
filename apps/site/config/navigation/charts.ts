import type { NavEntry } from '@vitrine/docs-cli';

export const charts: NavEntry = {
  pathname: '/x/react-charts-group',
  children: [{ pathname: '/x/react-charts' }, { pathname: '/x/react-charts/quickstart' }],
};
