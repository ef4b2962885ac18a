import type { NavEntry } from '@vitrine/docs-cli';
import { datePickersApiGroup } from '../api/date-pickers.js';
import { datePickersGuides } from './date-pickers-guides.js';

export const datePickers: NavEntry = {
  pathname: '/x/react-date-pickers-group',
  children: [
    { pathname: '/x/react-date-pickers' },
    { pathname: '/x/react-date-pickers/quickstart' },
    ...datePickersGuides,
    {
      pathname: '/x/react-date-pickers/resources-subheader',
      subheader: 'Resources',
      children: [datePickersApiGroup],
    },
  ],
};
