import { LineChart } from '@mui/x-charts/LineChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

export default function DatasetLines() {
  return (
    <div style={{ height: 320, width: '100%' }}>
      <LineChart
        aria-label="Monthly revenue, online and in stores"
        dataset={monthlySales}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ min: 0, width: 56, valueFormatter: formatCompactUsd }]}
        series={[
          { dataKey: 'online', label: 'Online', valueFormatter: formatUsd },
          { dataKey: 'stores', label: 'Stores', valueFormatter: formatUsd },
        ]}
        grid={{ horizontal: true }}
        margin={{ left: 0 }}
      />
    </div>
  );
}
