import { LineChart } from '@mui/x-charts/LineChart';
import { useDrawingArea, useXScale } from '@mui/x-charts/hooks';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

function Band({ from, to }: { from: string; to: string }) {
  const { top, height } = useDrawingArea();
  const scale = useXScale<'point'>();
  const left = scale(from) ?? 0;
  const right = scale(to) ?? 0;

  return (
    <g fill="currentColor" pointerEvents="none">
      <rect
        x={left}
        y={top}
        width={right - left}
        height={height}
        opacity={0.08}
      />
      <text
        x={(left + right) / 2}
        y={top + height - 10}
        textAnchor="middle"
        fontSize={12}
      >
        Sale
      </text>
    </g>
  );
}

export default function SaleBand() {
  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Store revenue, with a sale from June to August"
        dataset={monthlySales}
        series={[{ dataKey: 'stores', valueFormatter: formatUsd }]}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        height={260}
        sx={{ color: 'text.primary' }}
      >
        <Band from="Jun" to="Aug" />
      </LineChart>
    </div>
  );
}
