import type { NavEntry } from '@vitrine/docs-cli';
import { charts } from './charts.js';
import { commonConcepts } from './common-concepts.js';
import { dataGrid } from './data-grid.js';
import { datePickers } from './date-pickers.js';
import { introduction } from './introduction.js';
import { migration } from './migration.js';
import { treeView } from './tree-view.js';

/** The sidebar. Its titles are in `../page-titles`, under each entry's pathname. */
export const navigation: NavEntry[] = [
  { pathname: 'https://mui.com/x/whats-new/' },
  introduction,
  commonConcepts,
  dataGrid,
  datePickers,
  charts,
  treeView,
  migration,
];
