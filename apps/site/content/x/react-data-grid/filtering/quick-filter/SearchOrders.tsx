import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { orders, type Order } from '../../../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'customer', headerName: 'Customer', flex: 1, minWidth: 130 },
  { field: 'country', headerName: 'Country', width: 130 },
  { field: 'product', headerName: 'Product', width: 150 },
];

export default function SearchOrders() {
  return (
    <div style={{ height: 424, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        rows={orders}
        columns={columns}
        showToolbar
        initialState={{
          filter: {
            filterModel: { items: [], quickFilterValues: ['japan', 'tent'] },
          },
        }}
      />
    </div>
  );
}
