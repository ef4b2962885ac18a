import { BarChart, type BarElementSlots } from '@mui/x-charts/BarChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

const Lollipop: BarElementSlots['bar'] = ({ x, y, width, height, color }) => {
  const center = x + width / 2;
  return (
    <g fill={color}>
      <rect x={center - 1} y={y} width={2} height={height} />
      <circle cx={center} cy={y} r={6} />
    </g>
  );
};

export default function Lollipops() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Wholesale revenue by month"
        dataset={monthlySales}
        series={[{ dataKey: 'wholesale', valueFormatter: formatUsd }]}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        slots={{ bar: Lollipop }}
        height={260}
      />
    </div>
  );
}
