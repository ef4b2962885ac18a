import type { NavEntry } from '@vitrine/docs-cli';

export const datePickers: NavEntry = {
  pathname: '/x/react-date-pickers-group',
  children: [
    { pathname: '/x/react-date-pickers' },
    { pathname: '/x/react-date-pickers/quickstart' },
  ],
};
