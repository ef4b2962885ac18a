import { DataGridPro, type GridColDef } from '@mui/x-data-grid-pro';
import { formatUsd } from '../../../_data/format';
import { orders, statuses, type Order } from '../../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 180 },
  {
    field: 'status',
    headerName: 'Status',
    type: 'singleSelect',
    valueOptions: [...statuses],
    width: 180,
  },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 180,
    valueFormatter: formatUsd,
  },
];

export default function FilterRow() {
  return (
    <div style={{ height: 424, width: '100%' }}>
      <DataGridPro
        aria-label="Orders"
        rows={orders}
        columns={columns}
        headerFilters
      />
    </div>
  );
}
