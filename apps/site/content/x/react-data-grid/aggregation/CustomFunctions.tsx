import {
  DataGridPremium,
  GRID_AGGREGATION_FUNCTIONS,
  type GridAggregationFunction,
} from '@mui/x-data-grid-premium';
import { orders } from '../../_data/orders';
import { orderColumns } from '../sampleColumns';

const median: GridAggregationFunction<number> = {
  label: 'median',
  columnTypes: ['number'],
  apply: ({ values }) => {
    const sorted = values.filter((n) => n != null).sort((a, b) => a - b);
    const low = sorted[Math.floor((sorted.length - 1) / 2)];
    const high = sorted[Math.floor(sorted.length / 2)];
    return low === undefined || high === undefined ? null : (low + high) / 2;
  },
};

const distinct: GridAggregationFunction<string, number> = {
  label: 'distinct',
  hasCellUnit: false,
  apply: ({ values }) => new Set(values).size,
};

const functions = { ...GRID_AGGREGATION_FUNCTIONS, median, distinct };

export default function CustomFunctions() {
  return (
    <div style={{ height: 360, width: '100%' }}>
      <DataGridPremium
        aria-label="Orders"
        rows={orders}
        columns={orderColumns}
        aggregationFunctions={functions}
        hideFooter
        initialState={{
          aggregation: { model: { customer: 'distinct', total: 'median' } },
        }}
      />
    </div>
  );
}
