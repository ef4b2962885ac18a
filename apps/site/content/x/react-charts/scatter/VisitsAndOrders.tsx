import { ScatterChart } from '@mui/x-charts/ScatterChart';
import { createTraffic } from '../../_data/traffic';

const rows = createTraffic(180).map((row, day) => ({ ...row, day }));

export default function VisitsAndOrders() {
  return (
    <div style={{ width: '100%' }}>
      <ScatterChart
        aria-label="Orders against visits, colored by day of the year"
        dataset={rows}
        series={[
          { datasetKeys: { x: 'visits', y: 'orders', z: 'day', id: 'day' } },
        ]}
        xAxis={[{ label: 'Visits' }]}
        yAxis={[{ label: 'Orders' }]}
        zAxis={[
          {
            colorMap: {
              type: 'continuous',
              min: 0,
              max: 180,
              color: ['#6366f1', '#f59e0b'],
            },
          },
        ]}
        voronoiMaxRadius={30}
        height={300}
      />
    </div>
  );
}
