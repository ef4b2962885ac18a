import { DataGridPremium, type GridColDef } from '@mui/x-data-grid-premium';
import { products, type Product } from '../../_data/products';

const columns: GridColDef<Product>[] = [
  { field: 'name', headerName: 'Product' },
  {
    field: 'price',
    headerName: 'Price ($)',
    type: 'number',
    width: 120,
    groupingValueGetter: (_value, row) => {
      if (row.price < 100) return 'Budget';
      return row.price < 200 ? 'Mid-range' : 'High-end';
    },
  },
];

const groupingColDef = {
  headerName: 'Price band',
  leafField: 'name',
  flex: 1,
  minWidth: 190,
};

export default function PriceBands() {
  return (
    <div style={{ height: 380, width: '100%' }}>
      <DataGridPremium
        aria-label="Products by price band"
        rows={products}
        columns={columns}
        groupingColDef={groupingColDef}
        defaultGroupingExpansionDepth={1}
        rowHeight={40}
        hideFooter
        initialState={{
          rowGrouping: { model: ['price'] },
          columns: { columnVisibilityModel: { name: false } },
        }}
      />
    </div>
  );
}
