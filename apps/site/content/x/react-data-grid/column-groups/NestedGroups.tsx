import {
  DataGrid,
  type GridColDef,
  type GridColumnGroupingModel,
} from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

const amount = (field: string, headerName: string): GridColDef => ({
  field,
  headerName,
  type: 'number',
  flex: 1,
  minWidth: 120,
  valueFormatter: formatUsd,
});

const columns: GridColDef[] = [
  { field: 'month', headerName: 'Month' },
  amount('online', 'Online'),
  amount('stores', 'Stores'),
  amount('wholesale', 'Wholesale'),
  amount('costs', 'Costs'),
];

const groups: GridColumnGroupingModel = [
  {
    groupId: 'Revenue',
    headerAlign: 'center',
    children: [
      {
        groupId: 'Retail',
        headerAlign: 'center',
        children: [{ field: 'online' }, { field: 'stores' }],
      },
      { field: 'wholesale' },
    ],
  },
];

export default function NestedGroups() {
  return (
    <div style={{ height: 360, width: '100%' }}>
      <DataGrid
        columns={columns}
        aria-label="Monthly results"
        rows={monthlySales}
        getRowId={(row) => row.month}
        columnGroupingModel={groups}
        columnGroupHeaderHeight={36}
        showColumnVerticalBorder
        hideFooter
      />
    </div>
  );
}
