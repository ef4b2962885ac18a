import { DataGridPro, type GridColDef } from '@mui/x-data-grid-pro';
import { formatDate, formatUsd } from '../../_data/format';
import { orders, type Order } from '../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'id', headerName: 'Order', width: 100 },
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'country', headerName: 'Country', width: 130 },
  { field: 'product', headerName: 'Product', width: 150 },
  { field: 'quantity', headerName: 'Quantity', type: 'number', width: 120 },
  {
    field: 'placedAt',
    headerName: 'Placed',
    type: 'date',
    width: 130,
    valueFormatter: formatDate,
  },
  { field: 'status', headerName: 'Status', width: 130 },
  {
    field: 'total',
    headerName: 'Total',
    type: 'number',
    width: 90,
    valueFormatter: formatUsd,
  },
];

export default function PinnedEdges() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGridPro
        aria-label="Orders"
        rows={orders}
        columns={columns}
        initialState={{ pinnedColumns: { left: ['id'], right: ['total'] } }}
        hideFooter
      />
    </div>
  );
}
