import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { products, type Product } from '../../../../_data/products';

const header = 'bg-indigo-100! dark:bg-indigo-950!';
const lowStock =
  'bg-amber-100 font-bold text-amber-800 dark:bg-amber-950 dark:text-amber-200';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, headerClassName: header },
  {
    field: 'stock',
    headerName: 'In stock',
    type: 'number',
    width: 130,
    headerClassName: header,
    cellClassName: ({ row }) => (row.stock < 10 ? lowStock : ''),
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
        className="overflow-hidden rounded-xl!"
      />
    </div>
  );
}
