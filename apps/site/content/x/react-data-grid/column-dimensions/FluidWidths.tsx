import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'id', headerName: 'No.', width: 80, resizable: false },
  { field: 'name', headerName: 'Product', flex: 2, minWidth: 140 },
  { field: 'category', headerName: 'Category', flex: 1, minWidth: 110 },
];

export default function FluidWidths() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        showColumnVerticalBorder
        showCellVerticalBorder
        hideFooter
      />
    </div>
  );
}
