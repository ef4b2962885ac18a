import { BarChart } from '@mui/x-charts/BarChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

const revenue = channels.map(({ key, label }) => ({
  dataKey: key,
  label,
  stack: 'revenue',
  valueFormatter: formatUsd,
}));

export default function RevenueAndCosts() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Revenue by channel, beside costs"
        dataset={monthlySales.slice(0, 5)}
        series={[
          ...revenue,
          {
            dataKey: 'costs',
            label: 'Costs',
            color: '#94a3b8',
            valueFormatter: formatUsd,
          },
        ]}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 56 }]}
        height={280}
      />
    </div>
  );
}
