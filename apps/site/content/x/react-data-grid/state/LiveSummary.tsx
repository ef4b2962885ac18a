import {
  DataGrid,
  gridFilteredSortedRowEntriesSelector,
  GridFooterContainer,
  useGridApiContext,
  useGridSelector,
} from '@mui/x-data-grid';
import { formatUsd } from '../../_data/format';
import { products } from '../../_data/products';
import { productColumns } from '../sampleColumns';

function Summary() {
  const entries = useGridSelector(
    useGridApiContext(),
    gridFilteredSortedRowEntriesSelector,
  );
  const value = entries.reduce(
    (sum, { model }) => sum + model.price * model.stock,
    0,
  );

  return (
    <GridFooterContainer role="status" sx={{ px: 1.25 }}>
      <span>{entries.length} shown</span>
      <strong>Stock value: {formatUsd(value)}</strong>
    </GridFooterContainer>
  );
}

export default function LiveSummary() {
  return (
    <div style={{ height: 400, width: '100%' }}>
      <DataGrid
        label="Catalog"
        rows={products}
        columns={productColumns}
        slots={{ footer: Summary }}
        showToolbar
      />
    </div>
  );
}
