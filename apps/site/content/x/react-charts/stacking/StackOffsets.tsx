import * as React from 'react';
import TextField from '@mui/material/TextField';
import { LineChart } from '@mui/x-charts/LineChart';
import type { StackOffsetType } from '@mui/x-charts/models';
import { channels, monthlySales } from '../../_data/sales';

const offsets = ['none', 'expand', 'silhouette', 'wiggle'];

export default function StackOffsets() {
  const [stackOffset, setStackOffset] =
    React.useState<StackOffsetType>('silhouette');

  return (
    <div style={{ width: '100%' }}>
      <TextField
        select
        label="Offset"
        size="small"
        value={stackOffset}
        onChange={(event) =>
          setStackOffset(event.target.value as StackOffsetType)
        }
        slotProps={{ select: { native: true } }}
      >
        {offsets.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </TextField>
      <LineChart
        aria-label="Stacked revenue by channel"
        dataset={monthlySales}
        series={channels.map(({ key, label }) => ({
          dataKey: key,
          label,
          area: true,
          showMark: false,
          stack: 'revenue',
          stackOffset,
        }))}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ width: 64 }]}
        height={260}
      />
    </div>
  );
}
