import { BarChart } from '@mui/x-charts/BarChart';
import { ContinuousColorLegend } from '@mui/x-charts/ChartsLegend';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

export default function ScaleLegend() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Store revenue by month"
        dataset={monthlySales}
        series={[{ dataKey: 'stores', valueFormatter: formatUsd }]}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[
          {
            width: 52,
            valueFormatter: formatCompactUsd,
            colorMap: {
              type: 'continuous',
              min: 20000,
              max: 55000,
              color: ['#6366f1', '#f59e0b'],
            },
          },
        ]}
        slots={{ legend: ContinuousColorLegend }}
        slotProps={{
          legend: {
            axisDirection: 'y',
            direction: 'horizontal',
            labelPosition: 'extremes',
            sx: { width: 220 },
          },
        }}
        height={240}
      />
    </div>
  );
}
