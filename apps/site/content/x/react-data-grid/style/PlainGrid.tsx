import { DataGrid, type GridColDef } from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    valueFormatter: formatUsd,
  },
];

export default function PlainGrid() {
  return (
    <div style={{ height: 360, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        hideFooterSelectedRowCount
      />
    </div>
  );
}
