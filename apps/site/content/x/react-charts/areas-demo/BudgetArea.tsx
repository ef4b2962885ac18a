import { LineChart, areaElementClasses } from '@mui/x-charts/LineChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

const budget = 85000;

export default function BudgetArea() {
  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Monthly costs against a budget of $85,000"
        dataset={monthlySales}
        series={[
          {
            dataKey: 'costs',
            area: true,
            baseline: budget,
            showMark: false,
            valueFormatter: formatUsd,
          },
        ]}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[
          {
            min: 50000,
            width: 56,
            valueFormatter: formatCompactUsd,
            colorMap: {
              type: 'piecewise',
              thresholds: [budget],
              colors: ['#0d9488', '#e11d48'],
            },
          },
        ]}
        height={260}
        sx={{ [`& .${areaElementClasses.root}`]: { opacity: 0.3 } }}
      />
    </div>
  );
}
