import { LineChart, lineElementClasses } from '@mui/x-charts/LineChart';
import { axisClasses } from '@mui/x-charts/ChartsAxis';
import { chartsGridClasses } from '@mui/x-charts/ChartsGrid';
import { formatCompactUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

export default function QuietChart() {
  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Online revenue by month"
        dataset={monthlySales}
        series={[{ dataKey: 'online', showMark: false, color: '#0d9488' }]}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, tickNumber: 4, width: 52 }]}
        grid={{ horizontal: true }}
        margin={{ left: 0, bottom: 0 }}
        height={240}
        sx={{
          [`& .${lineElementClasses.root}`]: { strokeWidth: 4 },
          [`& .${chartsGridClasses.line}`]: { strokeDasharray: '2 4' },
          [`& .${axisClasses.line}, & .${axisClasses.tick}`]: {
            display: 'none',
          },
        }}
      />
    </div>
  );
}
