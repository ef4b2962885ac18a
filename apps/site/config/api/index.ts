import type { ApiConfig } from '@vitrine/docs-cli';
import { chartsApi } from './charts.js';
import { dataGridApi } from './data-grid.js';
import { datePickersApi } from './date-pickers.js';
import { treeViewApi } from './tree-view.js';

/** The one list of API pages, which their navigation entries and titles follow. */
export const api: ApiConfig[] = [dataGridApi, datePickersApi, chartsApi, treeViewApi];
