import {
  DataGridPro,
  type GridColDef,
  type GridValidRowModel,
} from '@mui/x-data-grid-pro';
import { monthlySales as months, yearTotal } from '../../_data/sales';
import { formatUsd } from '../../_data/format';

const columns: GridColDef[] = [
  {
    field: 'month',
    headerName: 'Month',
    flex: 1,
    minWidth: 80,
    sortable: false,
  },
  {
    field: 'online',
    headerName: 'Online',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
  {
    field: 'stores',
    headerName: 'Stores',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

const pinnedRows = {
  bottom: [
    { month: 'Year', online: yearTotal('online'), stores: yearTotal('stores') },
  ],
};

const getRowId = (row: GridValidRowModel) => row.month;

export default function PinnedTotal() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGridPro
        columns={columns}
        aria-label="Revenue"
        rows={months}
        getRowId={getRowId}
        pinnedRows={pinnedRows}
        hideFooter
      />
    </div>
  );
}
