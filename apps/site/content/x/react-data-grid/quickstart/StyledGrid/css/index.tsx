import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../../../_data/products';
import './styles.css';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1 },
  {
    field: 'stock',
    headerName: 'In stock',
    type: 'number',
    width: 130,
    cellClassName: ({ row }) => (row.stock < 10 ? 'low-stock' : ''),
  },
];

export default function StyledGrid() {
  return (
    <div style={{ height: 318, width: '100%' }}>
      <DataGrid
        aria-label="Stock levels"
        rows={products.slice(0, 5)}
        columns={columns}
        hideFooter
        className="stock-grid"
      />
    </div>
  );
}
