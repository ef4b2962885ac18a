import { PieChart } from '@mui/x-charts/PieChart';
import { useDrawingArea } from '@mui/x-charts/hooks';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { channels, yearTotal } from '../../_data/sales';

const data = channels.map(({ key, label }) => ({
  label,
  value: yearTotal(key),
}));
const total = data.reduce((sum, item) => sum + item.value, 0);

function Total() {
  const { left, top, width, height } = useDrawingArea();
  return (
    <text
      x={left + width / 2}
      y={top + height / 2}
      textAnchor="middle"
      dominantBaseline="central"
      fill="currentColor"
      fontSize={26}
    >
      {formatCompactUsd(total)}
    </text>
  );
}

export default function DonutTotal() {
  return (
    <div style={{ width: '100%' }}>
      <PieChart
        aria-label="Revenue by channel"
        series={[
          {
            data,
            innerRadius: '70%',
            valueFormatter: ({ value }) => formatUsd(value),
          },
        ]}
        height={240}
        sx={{ color: 'text.primary' }}
      >
        <Total />
      </PieChart>
    </div>
  );
}
