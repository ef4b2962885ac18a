import {
  DataGrid,
  getGridNumericOperators,
  type GridColDef,
} from '@mui/x-data-grid';
import { formatUsd } from '../../../_data/format';
import { products, type Product } from '../../../_data/products';

const limits = getGridNumericOperators().filter(
  ({ value }) => value === '<=' || value === '>=',
);

const columns: GridColDef<Product>[] = [
  {
    field: 'name',
    headerName: 'Product',
    flex: 1,
    minWidth: 130,
    filterable: false,
  },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
    filterOperators: limits,
  },
];

export default function FewerOperators() {
  return (
    <div style={{ height: 380, width: '100%' }}>
      <DataGrid
        aria-label="Products"
        rows={products}
        columns={columns}
        showToolbar
        hideFooter
      />
    </div>
  );
}
