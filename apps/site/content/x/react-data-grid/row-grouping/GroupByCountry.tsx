import {
  DataGridPremium,
  useGridApiRef,
  useKeepGroupedColumnsHidden,
} from '@mui/x-data-grid-premium';
import { orders } from '../../_data/orders';
import { orderColumns } from '../sampleColumns';

export default function GroupByCountry() {
  const apiRef = useGridApiRef();
  const initialState = useKeepGroupedColumnsHidden({
    apiRef,
    initialState: { rowGrouping: { model: ['country'] } },
  });

  return (
    <div style={{ height: 380, width: '100%' }}>
      <DataGridPremium
        aria-label="Orders by country"
        apiRef={apiRef}
        rows={orders}
        columns={orderColumns}
        initialState={initialState}
        hideFooter
      />
    </div>
  );
}
