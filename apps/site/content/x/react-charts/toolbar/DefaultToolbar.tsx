import { ScatterChartPro } from '@mui/x-charts-pro/ScatterChartPro';
import { createTraffic } from '../../_data/traffic';

const rows = createTraffic(120).map((row, id) => ({ ...row, id }));

export default function DefaultToolbar() {
  return (
    <div style={{ position: 'relative', width: '100%' }}>
      <ScatterChartPro
        aria-label="Orders against visits"
        dataset={rows}
        series={[{ datasetKeys: { x: 'visits', y: 'orders', id: 'id' } }]}
        xAxis={[{ label: 'Visits', zoom: true }]}
        yAxis={[{ label: 'Orders', zoom: true }]}
        showToolbar
        height={280}
      />
    </div>
  );
}
