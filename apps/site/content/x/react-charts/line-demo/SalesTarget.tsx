import { LineChart } from '@mui/x-charts/LineChart';
import { ChartsReferenceLine } from '@mui/x-charts/ChartsReferenceLine';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

const target = 60000;

export default function SalesTarget() {
  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Online revenue against its target"
        dataset={monthlySales}
        series={[
          {
            dataKey: 'online',
            valueFormatter: formatUsd,
            showMark: ({ value }) => value >= target,
          },
        ]}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        height={280}
      >
        <ChartsReferenceLine
          y={target}
          label="Target"
          labelAlign="start"
          lineStyle={{ strokeDasharray: '4 4' }}
        />
      </LineChart>
    </div>
  );
}
