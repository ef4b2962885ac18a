import * as React from 'react';
import Typography from '@mui/material/Typography';
import { BarChart } from '@mui/x-charts/BarChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

const rows = monthlySales.slice(0, 6);

export default function PickMonth() {
  const [index, setIndex] = React.useState<number>();
  const row = index === undefined ? undefined : rows[index];

  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Online revenue, January to June"
        dataset={rows}
        series={[{ dataKey: 'online', valueFormatter: formatUsd }]}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        onItemClick={(_event, item) => setIndex(item.dataIndex)}
        height={240}
      />
      <Typography role="status" align="center">
        {row ? `${row.month}: ${formatUsd(row.online)}` : 'Click a bar.'}
      </Typography>
    </div>
  );
}
