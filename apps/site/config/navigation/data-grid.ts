import type { NavEntry } from '@vitrine/docs-cli';
import { dataGridApiGroup } from '../api/data-grid.js';
import { dataGridAdvanced, dataGridShowcase } from './data-grid-advanced.js';
import { dataGridMainFeatures } from './data-grid-main-features.js';

export const dataGrid: NavEntry = {
  pathname: '/x/react-data-grid-group',
  children: [
    { pathname: '/x/react-data-grid' },
    { pathname: '/x/react-data-grid/quickstart' },
    ...dataGridShowcase,
    dataGridMainFeatures,
    ...dataGridAdvanced,
    dataGridApiGroup,
  ],
};
