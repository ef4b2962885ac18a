import * as React from 'react';
import TextField from '@mui/material/TextField';
import { LineChart } from '@mui/x-charts/LineChart';
import type { CurveType } from '@mui/x-charts/models';
import { formatUsd } from '../../_data/format';

const curves = ['monotoneX', 'linear', 'natural', 'catmullRom', 'stepAfter'];

export default function CurvePicker() {
  const [curve, setCurve] = React.useState<CurveType>('monotoneX');

  return (
    <div style={{ width: '100%' }}>
      <TextField
        select
        label="Curve"
        size="small"
        value={curve}
        onChange={(event) => setCurve(event.target.value as CurveType)}
        slotProps={{ select: { native: true } }}
      >
        {curves.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </TextField>
      <LineChart
        aria-label="Price of a tent by week"
        series={[
          {
            data: [349, 349, 279, 279, 349, 319],
            curve,
            valueFormatter: formatUsd,
          },
        ]}
        xAxis={[{ data: [1, 2, 3, 4, 5, 6], label: 'Week', tickMinStep: 1 }]}
        yAxis={[{ min: 250, max: 375 }]}
        height={260}
      />
    </div>
  );
}
