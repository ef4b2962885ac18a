import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 150 },
];

export default function SelectableRows() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        checkboxSelection
        disableRowSelectionOnClick
        isRowSelectable={({ row }) => row.stock > 0}
        initialState={{
          sorting: { sortModel: [{ field: 'stock', sort: 'asc' }] },
        }}
        hideFooter
      />
    </div>
  );
}
