import {
  DataGrid,
  type GridColDef,
  type GridComparatorFn,
} from '@mui/x-data-grid';
import { orders, statuses, type Order } from '../../_data/orders';

const rows = statuses.flatMap(
  (status) => orders.find((order) => order.status === status) ?? [],
);

const byStage: GridComparatorFn<Order['status']> = (a, b) =>
  statuses.indexOf(a) - statuses.indexOf(b);

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  {
    field: 'status',
    headerName: 'Status',
    width: 130,
    sortComparator: byStage,
  },
];

export default function StatusOrder() {
  return (
    <div style={{ height: 266, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        columns={columns}
        rows={rows}
        hideFooter
        initialState={{
          sorting: { sortModel: [{ field: 'status', sort: 'asc' }] },
        }}
      />
    </div>
  );
}
