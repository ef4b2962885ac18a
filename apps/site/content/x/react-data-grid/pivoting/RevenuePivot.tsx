import {
  DataGridPremium,
  type GridColDef,
  type GridPivotModel,
} from '@mui/x-data-grid-premium';
import { formatUsd } from '../../_data/format';
import { orders } from '../../_data/orders';

const columns: GridColDef[] = [
  { field: 'customer', headerName: 'Customer', width: 140, pivotable: false },
  { field: 'country', headerName: 'Country' },
  { field: 'category', headerName: 'Category' },
  { field: 'status', headerName: 'Status' },
  { field: 'quantity', headerName: 'Units', type: 'number' },
  {
    field: 'total',
    headerName: 'Revenue',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

const model: GridPivotModel = {
  rows: [{ field: 'country' }],
  columns: [{ field: 'category', sort: 'asc' }],
  values: [{ field: 'total', aggFunc: 'sum' }],
};

export default function RevenuePivot() {
  return (
    <div style={{ height: 520, width: '100%' }}>
      <DataGridPremium
        label="Revenue"
        rows={orders}
        columns={columns}
        initialState={{ pivoting: { enabled: true, model } }}
        columnGroupHeaderHeight={36}
        showToolbar
        hideFooter
      />
    </div>
  );
}
