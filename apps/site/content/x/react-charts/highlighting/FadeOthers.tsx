import { BarChart } from '@mui/x-charts/BarChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

export default function FadeOthers() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Revenue by channel"
        dataset={monthlySales.slice(0, 4)}
        series={channels.map(({ key, label }) => ({
          dataKey: key,
          label,
          valueFormatter: formatUsd,
          highlightScope: { highlight: 'series', fade: 'global' },
        }))}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        axisHighlight={{ x: 'none' }}
        height={260}
      />
    </div>
  );
}
