import type { ApiConfig, NavEntry } from '@vitrine/docs-cli';
import { getChangesPath, docsUrl, listEntries, type ApiExports } from './pages.js';

const path = '/x/api/data-grid';

const components: ApiExports = [
  { name: 'AiAssistantPanelTrigger', plan: 'premium' },
  'ColumnsPanelTrigger',
  'DataGrid',
  { name: 'DataGridPremium', plan: 'premium' },
  { name: 'DataGridPro', plan: 'pro' },
  'ExportCsv',
  { name: 'ExportExcel', plan: 'premium' },
  'ExportPrint',
  'FilterPanelTrigger',
  'GridFilterForm',
  'GridFilterPanel',
  'GridToolbarQuickFilter',
  { name: 'PivotPanelTrigger', plan: 'premium' },
  { name: 'PromptField', plan: 'premium' },
  { name: 'PromptFieldControl', plan: 'premium' },
  { name: 'PromptFieldRecord', plan: 'premium' },
  { name: 'PromptFieldSend', plan: 'premium' },
  'QuickFilter',
  'QuickFilterClear',
  'QuickFilterControl',
  'QuickFilterTrigger',
  'Toolbar',
  'ToolbarButton',
];

const interfaces: ApiExports = [
  // Each package has its own. The fullest shows every method, with the plan that it needs.
  { name: 'GridApi', from: '@mui/x-data-grid-premium' },
  'GridCellParams',
  'GridColDef',
  'GridSingleSelectColDef',
  'GridActionsColDef',
  'GridListViewColDef',
  'GridExportStateParams',
  'GridFilterItem',
  'GridFilterModel',
  'GridFilterOperator',
  'GridRenderContext',
  'GridRowClassNameParams',
  'GridRowParams',
  'GridRowSpacingParams',
  'GridAggregationFunction',
  'GridAggregationFunctionDataSource',
  'GridCsvExportOptions',
  'GridPrintExportOptions',
  'GridExcelExportOptions',
];

export const dataGridApi: ApiConfig = {
  path,
  title: { en: 'Data Grid API reference', zh: '数据表格 API 参考' },
  from: ['@mui/x-data-grid', '@mui/x-data-grid-pro', '@mui/x-data-grid-premium'],
  docsUrl,
  releases: './releases/data-grid',
  plans: { '@mui/x-data-grid-pro': 'pro', '@mui/x-data-grid-premium': 'premium' },
  exports: [...components, ...interfaces],
};

export const dataGridApiGroup: NavEntry = {
  pathname: `${path}-group`,
  children: [
    { pathname: path },
    { pathname: getChangesPath(path) },
    {
      pathname: `${path}/components-subheader`,
      subheader: 'Components',
      children: listEntries(path, components),
    },
    {
      pathname: `${path}/interfaces-subheader`,
      subheader: 'Interfaces',
      children: listEntries(path, interfaces),
    },
  ],
};
