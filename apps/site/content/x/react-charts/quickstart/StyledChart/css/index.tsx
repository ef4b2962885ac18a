import { LineChart } from '@mui/x-charts/LineChart';
import { formatCompactUsd } from '../../../../_data/format';
import { monthlySales } from '../../../../_data/sales';
import './styles.css';

export default function StyledChart() {
  return (
    <div className="cost-chart">
      <LineChart
        aria-label="Monthly costs"
        dataset={monthlySales}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ width: 56, valueFormatter: formatCompactUsd }]}
        series={[
          {
            dataKey: 'costs',
            label: 'Costs',
            color: '#8b5cf6',
            showMark: false,
          },
        ]}
        grid={{ horizontal: true }}
        margin={{ left: 8 }}
      />
    </div>
  );
}
