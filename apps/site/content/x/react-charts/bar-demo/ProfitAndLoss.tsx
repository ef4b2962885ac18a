import { BarChart } from '@mui/x-charts/BarChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';

const profit = [-12400, -7700, 3100, 11600, 18300, -4200];

export default function ProfitAndLoss() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Profit of a new store, January to June"
        series={[{ data: profit, label: 'Profit', valueFormatter: formatUsd }]}
        xAxis={[{ data: ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun'] }]}
        yAxis={[
          {
            width: 56,
            valueFormatter: formatCompactUsd,
            colorMap: {
              type: 'piecewise',
              thresholds: [0],
              colors: ['#e11d48', '#0d9488'],
            },
          },
        ]}
        grid={{ horizontal: true }}
        hideLegend
        height={280}
      />
    </div>
  );
}
