import * as React from 'react';
import { LineChart } from '@mui/x-charts/LineChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

export default function ToggleSeries() {
  const [hidden, setHidden] = React.useState<Record<string, boolean>>({});

  const series = channels.map(({ key, label }) => ({
    id: key,
    label: hidden[key] ? `${label} (hidden)` : label,
    data: monthlySales.map((row) => (hidden[key] ? null : row[key])),
    showMark: false,
    valueFormatter: formatUsd,
  }));

  const toggle = (
    _event: unknown,
    { seriesId }: { seriesId: string | number },
  ) => setHidden({ ...hidden, [seriesId]: !hidden[seriesId] });

  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Monthly revenue by channel"
        series={series}
        xAxis={[
          { data: monthlySales.map((row) => row.month), scaleType: 'point' },
        ]}
        yAxis={[
          { min: 0, max: 90000, valueFormatter: formatCompactUsd, width: 52 },
        ]}
        slotProps={{
          legend: {
            onItemClick: toggle,
            sx: { '& button': { minHeight: 24, color: 'inherit' } },
          },
        }}
        height={260}
      />
    </div>
  );
}
