import type { TitleTable } from './title-table.js';

export const migrationTitles: TitleTable = {
  '/x/migration-group': ['Migration', '迁移'],
  '/x/migration/upgrade-to-v8-subheader': ['Upgrade to v8', '升级到 v8'],
  '/x/migration/migration-data-grid-v7': ['Breaking changes: Data Grid', '破坏性变更：数据表格'],
  '/x/migration/migration-pickers-v7': [
    'Breaking changes: Date and Time Pickers',
    '破坏性变更：日期与时间选择器',
  ],
  '/x/migration/migration-charts-v7': ['Breaking changes: Charts', '破坏性变更：图表'],
  '/x/migration/migration-tree-view-v7': ['Breaking changes: Tree View', '破坏性变更：树视图'],
  '/x/migration/usage-with-material-ui-v5-v6': [
    'Usage with Material UI v5/v6',
    '搭配 Material UI v5/v6 使用',
  ],
  '/x/migration/upgrade-to-v7-group': ['Upgrade to v7', '升级到 v7'],
  '/x/migration/migration-data-grid-v6': ['Breaking changes: Data Grid', '破坏性变更：数据表格'],
  '/x/migration/migration-pickers-v6': [
    'Breaking changes: Date and Time Pickers',
    '破坏性变更：日期与时间选择器',
  ],
  '/x/migration/migration-charts-v6': ['Breaking changes: Charts', '破坏性变更：图表'],
  '/x/migration/migration-tree-view-v6': ['Breaking changes: Tree View', '破坏性变更：树视图'],
  '/x/migration/upgrade-to-v6-group': ['Upgrade to v6', '升级到 v6'],
  '/x/migration/migration-data-grid-v5': ['Breaking changes: Data Grid', '破坏性变更：数据表格'],
  '/x/migration/migration-pickers-v5': [
    'Breaking changes: Date and Time Pickers',
    '破坏性变更：日期与时间选择器',
  ],
  '/x/migration/migration-tree-view-lab': [
    'Migration from lab to v6 (Tree View)',
    '从 lab 迁移到 v6（树视图）',
  ],
  '/x/migration/earlier-versions-group': ['Earlier versions', '更早的版本'],
  '/x/migration/migration-pickers-lab': [
    'Migration from lab to v5 (Date and Time Pickers)',
    '从 lab 迁移到 v5（日期与时间选择器）',
  ],
  '/x/migration/migration-data-grid-v4': [
    'Migration from v4 to v5 (Data Grid)',
    '从 v4 迁移到 v5（数据表格）',
  ],
};
