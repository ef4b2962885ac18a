import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { formatDay } from '../../_data/format';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Units sold', width: 140 },
  ...Array.from({ length: 365 }, (_, day): GridColDef<Product> => ({
    field: `day${day}`,
    headerName: formatDay(new Date(2025, 0, day + 1)),
    type: 'number',
    width: 90,
    valueGetter: (_value, row) => (row.price * (day + 3)) % 23,
  })),
];

export default function ManyColumns() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        rows={products}
        columns={columns}
        aria-label="Daily sales"
        disableColumnMenu
        hideFooter
      />
    </div>
  );
}
