import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'cover',
    headerName: 'Cover',
    description: 'Weeks until the stock runs out, at eight sales a week',
    type: 'number',
    width: 130,
    valueGetter: (_value, row) => Math.floor(row.stock / 8),
  },
];

export default function DescribedHeaders() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        hideFooter
      />
    </div>
  );
}
