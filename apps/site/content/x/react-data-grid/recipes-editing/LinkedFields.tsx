import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { orders, type Order } from '../../_data/orders';
import { categories, products } from '../../_data/products';

const columns: GridColDef<Order>[] = [
  {
    field: 'category',
    headerName: 'Category',
    type: 'singleSelect',
    width: 140,
    editable: true,
    valueOptions: [...categories],
    valueSetter: (category, row) =>
      category === row.category ? row : { ...row, category, product: '' },
  },
  {
    field: 'product',
    headerName: 'Product',
    type: 'singleSelect',
    flex: 1,
    minWidth: 150,
    editable: true,
    // The filter panel asks for the options with no row.
    valueOptions: ({ row }) =>
      products
        .filter(({ category }) => !row || category === row.category)
        .map(({ name }) => name),
  },
];

export default function LinkedFields() {
  return (
    <div style={{ height: 372, width: '100%' }}>
      <DataGrid
        aria-label="Orders"
        rows={orders}
        columns={columns}
        disableRowSelectionOnClick
      />
    </div>
  );
}
