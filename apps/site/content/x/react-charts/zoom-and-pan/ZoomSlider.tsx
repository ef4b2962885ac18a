import { LineChartPro } from '@mui/x-charts-pro/LineChartPro';
import { formatDay } from '../../_data/format';
import { dailyTraffic } from '../../_data/traffic';

export default function ZoomSlider() {
  return (
    <div style={{ position: 'relative', width: '100%' }}>
      <LineChartPro
        aria-label="Daily orders in 2025"
        dataset={dailyTraffic}
        series={[{ dataKey: 'orders', showMark: false }]}
        xAxis={[
          {
            id: 'date',
            dataKey: 'date',
            scaleType: 'time',
            domainLimit: 'strict',
            tickNumber: 4,
            valueFormatter: formatDay,
            zoom: {
              minSpan: 4,
              filterMode: 'discard',
              slider: { enabled: true, preview: true },
            },
          },
        ]}
        initialZoom={[{ axisId: 'date', start: 30, end: 60 }]}
        height={320}
      />
    </div>
  );
}
