import { DataGridPremium, type GridColDef } from '@mui/x-data-grid-premium';
import { formatUsd } from '../_data/format';
import { orders, type Order } from '../_data/orders';

const columns: GridColDef<Order>[] = [
  { field: 'category', headerName: 'Category' },
  { field: 'product', headerName: 'Product' },
  { field: 'customer', headerName: 'Customer' },
  {
    field: 'total',
    headerName: 'Revenue',
    type: 'number',
    flex: 1,
    minWidth: 110,
    valueFormatter: formatUsd,
  },
  {
    field: 'quantity',
    headerName: 'Units',
    type: 'number',
    flex: 1,
    minWidth: 90,
  },
];

export default function GroupedOrders() {
  return (
    <div style={{ height: 432, width: '100%' }}>
      <DataGridPremium
        label="Sales"
        rows={orders}
        columns={columns}
        showToolbar
        hideFooter
        rowHeight={40}
        groupingColDef={{
          headerName: 'Product',
          leafField: 'customer',
          flex: 2,
          minWidth: 200,
        }}
        isGroupExpandedByDefault={(node) => node.groupingKey === 'Camping'}
        initialState={{
          rowGrouping: { model: ['category', 'product'] },
          aggregation: { model: { quantity: 'sum', total: 'sum' } },
          columns: {
            columnVisibilityModel: {
              category: false,
              product: false,
              customer: false,
            },
          },
        }}
      />
    </div>
  );
}
