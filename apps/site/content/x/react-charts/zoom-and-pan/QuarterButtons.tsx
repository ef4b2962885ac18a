import * as React from 'react';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { BarChartPro } from '@mui/x-charts-pro/BarChartPro';
import type { ZoomData } from '@mui/x-charts-pro/models';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

const view = (start: number, end: number) => [{ axisId: 'month', start, end }];

export default function QuarterButtons() {
  const [zoom, setZoom] = React.useState<ZoomData[]>(view(0, 100));

  return (
    <div style={{ position: 'relative', width: '100%' }}>
      <Stack direction="row" sx={{ flexWrap: 'wrap' }}>
        {[0, 1, 2, 3].map((quarter) => (
          <Button
            key={quarter}
            sx={{ minWidth: 48 }}
            onClick={() => setZoom(view(quarter * 25, quarter * 25 + 25))}
          >
            Q{quarter + 1}
          </Button>
        ))}
        <Button onClick={() => setZoom(view(0, 100))}>Year</Button>
      </Stack>
      <BarChartPro
        aria-label="Online revenue by month"
        dataset={monthlySales}
        series={[{ dataKey: 'online', valueFormatter: formatUsd }]}
        xAxis={[{ id: 'month', dataKey: 'month', zoom: true }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        zoomData={zoom}
        onZoomChange={setZoom}
        height={260}
      />
    </div>
  );
}
