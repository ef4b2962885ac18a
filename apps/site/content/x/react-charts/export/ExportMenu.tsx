import { BarChartPro } from '@mui/x-charts-pro/BarChartPro';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

export default function ExportMenu() {
  return (
    <div style={{ position: 'relative', width: '100%' }}>
      <BarChartPro
        aria-label="Online revenue by month"
        dataset={monthlySales}
        series={[
          { dataKey: 'online', label: 'Online', valueFormatter: formatUsd },
        ]}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        showToolbar
        slotProps={{
          toolbar: {
            imageExportOptions: [
              { type: 'image/png', fileName: 'revenue' },
              { type: 'image/webp', fileName: 'revenue', quality: 0.8 },
            ],
          },
        }}
        height={260}
      />
    </div>
  );
}
