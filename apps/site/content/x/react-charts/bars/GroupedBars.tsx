import { BarChart } from '@mui/x-charts/BarChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

export default function GroupedBars() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Revenue by channel, January to April"
        dataset={monthlySales.slice(0, 4)}
        series={channels.map(({ key, label }) => ({
          dataKey: key,
          label,
          valueFormatter: formatUsd,
        }))}
        xAxis={[{ dataKey: 'month', categoryGapRatio: 0.3 }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        borderRadius={4}
        height={280}
      />
    </div>
  );
}
