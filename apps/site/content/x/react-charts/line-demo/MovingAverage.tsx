import { LineChart } from '@mui/x-charts/LineChart';
import { formatDay } from '../../_data/format';
import { createTraffic } from '../../_data/traffic';

const rows = createTraffic(90).map((row, index, all) => {
  const week = all.slice(Math.max(0, index - 6), index + 1);
  const total = week.reduce((sum, day) => sum + day.visits, 0);
  return { ...row, average: Math.round(total / week.length) };
});

export default function MovingAverage() {
  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Daily visits and their seven-day average"
        dataset={rows}
        series={[
          {
            id: 'daily',
            dataKey: 'visits',
            label: 'Daily',
            color: '#94a3b8',
            showMark: false,
          },
          {
            dataKey: 'average',
            label: '7-day average',
            color: '#6366f1',
            showMark: false,
          },
        ]}
        xAxis={[
          {
            dataKey: 'date',
            scaleType: 'time',
            valueFormatter: formatDay,
            tickNumber: 4,
          },
        ]}
        yAxis={[{ width: 52 }]}
        height={280}
        sx={{ '& .MuiLineElement-series-daily': { strokeWidth: 1 } }}
      />
    </div>
  );
}
