import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { orders, type Order } from '../../_data/orders';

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
    <div style={{ height: 372, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        rows={orders}
        columns={columns}
        getRowClassName={({ row }) =>
          row.status === 'Refunded' ? 'refunded' : ''
        }
        initialState={{
          sorting: { sortModel: [{ field: 'customer', sort: 'asc' }] },
        }}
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
