import type { NavEntry } from '@vitrine/docs-cli';
import { datePickersGuides } from './date-pickers-guides.js';

export const datePickers: NavEntry = {
  pathname: '/x/react-date-pickers-group',
  children: [
    { pathname: '/x/react-date-pickers' },
    { pathname: '/x/react-date-pickers/quickstart' },
    ...datePickersGuides,
  ],
};
