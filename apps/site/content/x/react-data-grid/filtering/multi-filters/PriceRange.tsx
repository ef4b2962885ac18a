import {
  DataGridPro,
  GridLogicOperator,
  type GridColDef,
} from '@mui/x-data-grid-pro';
import { formatUsd } from '../../../_data/format';
import { products, type Product } from '../../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product', flex: 1, minWidth: 130 },
  {
    field: 'price',
    headerName: 'Price',
    type: 'number',
    width: 120,
    valueFormatter: formatUsd,
  },
];

export default function PriceRange() {
  return (
    <div style={{ height: 400, width: '100%' }}>
      <DataGridPro
        aria-label="Products"
        rows={products}
        columns={columns}
        showToolbar
        initialState={{
          filter: {
            filterModel: {
              items: [
                { id: 'from', field: 'price', operator: '>=', value: 50 },
                { id: 'to', field: 'price', operator: '<=', value: 120 },
              ],
            },
          },
        }}
        slotProps={{
          filterPanel: {
            logicOperators: [GridLogicOperator.And],
            disableAddFilterButton: true,
            disableRemoveAllButton: true,
          },
        }}
      />
    </div>
  );
}
