import { LineChart } from '@mui/x-charts/LineChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

export default function RevenueLines() {
  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Monthly revenue by channel"
        dataset={monthlySales}
        series={channels.map(({ key, label }) => ({
          dataKey: key,
          label,
          valueFormatter: formatUsd,
        }))}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        grid={{ horizontal: true }}
        height={280}
      />
    </div>
  );
}
