import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { categories, products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'category',
    headerName: 'Category',
    width: 130,
    type: 'singleSelect',
    valueOptions: [...categories],
  },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 150 },
];

export default function LowStockFilter() {
  return (
    <div style={{ height: 380, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        showToolbar
        initialState={{
          filter: {
            filterModel: {
              items: [{ field: 'stock', operator: '<', value: 20 }],
            },
          },
        }}
      />
    </div>
  );
}
