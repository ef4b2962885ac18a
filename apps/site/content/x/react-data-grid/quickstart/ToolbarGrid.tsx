import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  { field: 'category', headerName: 'Category', flex: 1, minWidth: 120 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    valueFormatter: formatUsd,
  },
];

export default function ToolbarGrid() {
  return (
    <div style={{ height: 424, width: '100%' }}>
      <DataGrid
        label="Catalog"
        rows={products}
        columns={columns}
        showToolbar
        checkboxSelection
        pageSizeOptions={[5, 10]}
        initialState={{
          pagination: { paginationModel: { pageSize: 5 } },
          sorting: { sortModel: [{ field: 'price', sort: 'desc' }] },
        }}
      />
    </div>
  );
}
