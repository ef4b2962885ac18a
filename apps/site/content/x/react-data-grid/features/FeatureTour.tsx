import { DataGridPremium, type GridColDef } from '@mui/x-data-grid-premium';
import { formatUsd } from '../../_data/format';
import { products, type Product } from '../../_data/products';

const money = {
  type: 'number',
  flex: 1,
  minWidth: 130,
  valueFormatter: formatUsd,
} as const;

const columns: GridColDef<Product>[] = [
  { field: 'category', headerName: 'Category' },
  { field: 'name', headerName: 'Product' },
  { field: 'price', headerName: 'Price', editable: true, ...money },
  {
    field: 'stock',
    headerName: 'Quantity',
    type: 'number',
    flex: 1,
    minWidth: 130,
    editable: true,
  },
  {
    field: 'value',
    headerName: 'Stock value',
    // The rows of groups have no price.
    valueGetter: (_value, row) =>
      row.price == null ? null : row.price * row.stock,
    ...money,
  },
];

const groupingColDef = { headerName: 'Product', leafField: 'name', width: 200 };

export default function FeatureTour() {
  return (
    <div style={{ height: 520, width: '100%' }}>
      <DataGridPremium
        label="Warehouse"
        rows={products}
        columns={columns}
        groupingColDef={groupingColDef}
        isGroupExpandedByDefault={({ groupingKey }) =>
          groupingKey === 'Camping'
        }
        rowHeight={42}
        showToolbar
        headerFilters
        cellSelection
        disableRowSelectionOnClick
        hideFooter
        initialState={{
          rowGrouping: { model: ['category'] },
          aggregation: { model: { stock: 'sum', value: 'sum' } },
          columns: { columnVisibilityModel: { category: false, name: false } },
        }}
      />
    </div>
  );
}
