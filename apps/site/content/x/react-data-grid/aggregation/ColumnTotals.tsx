import { DataGridPremium } from '@mui/x-data-grid-premium';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

export default function ColumnTotals() {
  return (
    <div style={{ height: 420, width: '100%' }}>
      <DataGridPremium
        label="Stock"
        rows={products}
        columns={productColumns}
        initialState={{
          aggregation: { model: { price: 'avg', stock: 'sum' } },
        }}
        showToolbar
        hideFooter
      />
    </div>
  );
}
