import { LineChartPro } from '@mui/x-charts-pro/LineChartPro';
import { formatDay, formatNumber } from '../_data/format';
import { dailyTraffic } from '../_data/traffic';

export default function ZoomedTraffic() {
  return (
    <div style={{ position: 'relative', height: 340, width: '100%' }}>
      <LineChartPro
        aria-label="Daily visits in 2025"
        dataset={dailyTraffic}
        series={[
          {
            dataKey: 'visits',
            label: 'Visits',
            color: '#6366f1',
            area: true,
            showMark: false,
            valueFormatter: formatNumber,
          },
        ]}
        xAxis={[
          {
            id: 'date',
            dataKey: 'date',
            scaleType: 'time',
            domainLimit: 'strict',
            tickNumber: 4,
            valueFormatter: formatDay,
            zoom: { minSpan: 5, slider: { enabled: true } },
          },
        ]}
        yAxis={[{ min: 0, width: 52, valueFormatter: formatNumber }]}
        initialZoom={[{ axisId: 'date', start: 15, end: 60 }]}
        grid={{ horizontal: true }}
        margin={{ left: 0 }}
        hideLegend
        sx={{ '& .MuiAreaElement-root': { opacity: 0.15 } }}
      />
    </div>
  );
}
