import { LineChart } from '@mui/x-charts/LineChart';
import { formatDay } from '../../_data/format';
import { createTraffic } from '../../_data/traffic';

const rows = createTraffic(21);

export default function TwoAxes() {
  return (
    <div style={{ width: '100%' }}>
      <LineChart
        aria-label="Daily visits and orders"
        dataset={rows}
        series={[
          {
            dataKey: 'visits',
            label: 'Visits (left)',
            yAxisId: 'visits',
            showMark: false,
          },
          {
            dataKey: 'orders',
            label: 'Orders (right)',
            yAxisId: 'orders',
            showMark: false,
          },
        ]}
        xAxis={[
          {
            dataKey: 'date',
            scaleType: 'time',
            valueFormatter: formatDay,
            tickNumber: 3,
            domainLimit: 'strict',
          },
        ]}
        yAxis={[
          { id: 'visits', min: 0, width: 52 },
          { id: 'orders', min: 0, max: 80, position: 'right', width: 32 },
        ]}
        height={280}
      />
    </div>
  );
}
