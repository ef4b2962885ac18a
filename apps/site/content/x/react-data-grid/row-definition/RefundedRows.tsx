import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { orders, statuses, type Order } from '../../_data/orders';

const rows = statuses.flatMap(
  (status) => orders.find((order) => order.status === status) ?? [],
);

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'status', headerName: 'Status', width: 130 },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

export default function RefundedRows() {
  return (
    <div style={{ height: 266, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        columns={columns}
        getRowClassName={({ row }) =>
          row.status === 'Refunded' ? 'refunded' : ''
        }
        rows={rows}
        hideFooter
        sx={{
          '& .refunded': {
            color: 'text.secondary',
            textDecoration: 'line-through',
          },
        }}
      />
    </div>
  );
}
