import { BarChart } from '@mui/x-charts/BarChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';

const steps = ['Sales', 'Goods', 'Wages', 'Rent', 'Profit'];
const step = {
  stack: 'steps',
  valueFormatter: (value: number | null) =>
    value === null ? null : formatUsd(value),
};

export default function Waterfall() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="From sales to profit in December"
        xAxis={[{ data: steps, tickLabelInterval: () => true }]}
        margin={{ left: 0, right: 0 }}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 56 }]}
        series={[
          {
            stack: 'steps',
            data: [0, 88000, 55000, 43000, 0],
            color: 'transparent',
            valueFormatter: () => null,
          },
          {
            ...step,
            label: 'Total',
            data: [150000, null, null, null, 43000],
            color: '#6366f1',
          },
          {
            ...step,
            label: 'Cost',
            data: [null, 62000, 33000, 12000, null],
            color: '#d97706',
          },
        ]}
        height={280}
      />
    </div>
  );
}
