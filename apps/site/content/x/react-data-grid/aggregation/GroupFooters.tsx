import { DataGridPremium, type GridGroupNode } from '@mui/x-data-grid-premium';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

// A subtotal under each category, and no grand total.
const getPosition = (node: GridGroupNode) =>
  node.depth === -1 ? null : 'footer';

export default function GroupFooters() {
  return (
    <div style={{ height: 420, width: '100%' }}>
      <DataGridPremium
        aria-label="Stock by category"
        rows={products}
        columns={productColumns}
        getAggregationPosition={getPosition}
        defaultGroupingExpansionDepth={1}
        rowHeight={36}
        hideFooter
        initialState={{
          rowGrouping: { model: ['category'] },
          aggregation: { model: { stock: 'sum' } },
          columns: { columnVisibilityModel: { category: false } },
        }}
      />
    </div>
  );
}
