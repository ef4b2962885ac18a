import { PieChart } from '@mui/x-charts/PieChart';
import { formatUsd } from '../../_data/format';
import { channels, yearTotal } from '../../_data/sales';

const data = channels.map(({ key, label }) => ({
  id: key,
  label,
  value: yearTotal(key),
}));

export default function ChannelShare() {
  return (
    <div style={{ height: 220, width: '100%', maxWidth: 360 }}>
      <PieChart
        aria-label="Share of revenue by channel"
        series={[
          {
            data,
            innerRadius: '60%',
            paddingAngle: 2,
            cornerRadius: 4,
            highlightScope: { highlight: 'item', fade: 'global' },
            valueFormatter: (slice) => formatUsd(slice.value),
          },
        ]}
      />
    </div>
  );
}
