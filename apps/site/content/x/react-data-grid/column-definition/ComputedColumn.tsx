import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
  { field: 'stock', headerName: 'In stock', type: 'number', width: 120 },
  {
    field: 'worth',
    headerName: 'Stock value',
    type: 'number',
    width: 150,
    valueGetter: (_value, row) => row.price * row.stock,
    valueFormatter: formatUsd,
  },
];

export default function ComputedColumn() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        initialState={{
          sorting: { sortModel: [{ field: 'worth', sort: 'desc' }] },
        }}
        hideFooter
      />
    </div>
  );
}
