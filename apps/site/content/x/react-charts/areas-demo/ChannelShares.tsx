import { LineChart } from '@mui/x-charts/LineChart';
import { formatUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

export default function ChannelShares() {
  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Each channel's share of revenue"
        dataset={monthlySales}
        series={channels.map(({ key, label }) => ({
          dataKey: key,
          label,
          area: true,
          showMark: false,
          stack: 'revenue',
          stackOffset: 'expand',
          valueFormatter: formatUsd,
        }))}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[
          {
            max: 1,
            width: 52,
            valueFormatter: (share: number) => `${Math.round(share * 100)}%`,
          },
        ]}
        height={280}
      />
    </div>
  );
}
