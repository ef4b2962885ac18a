import * as React from 'react';
import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import { BarChart } from '@mui/x-charts/BarChart';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

export default function SwitchHalf() {
  const [start, setStart] = React.useState(0);
  const [animate, setAnimate] = React.useState(true);

  return (
    <div style={{ width: '100%' }}>
      <Stack direction="row" spacing={2}>
        <Button onClick={() => setStart(6 - start)}>Other half year</Button>
        <FormControlLabel
          label="Animate"
          control={
            <Switch
              checked={animate}
              onChange={(_event, checked) => setAnimate(checked)}
            />
          }
        />
      </Stack>
      <BarChart
        aria-label="Online revenue over six months"
        dataset={monthlySales.slice(start, start + 6)}
        series={[
          { id: 'online', dataKey: 'online', valueFormatter: formatUsd },
        ]}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ max: 90000, valueFormatter: formatCompactUsd, width: 52 }]}
        skipAnimation={!animate}
        height={260}
      />
    </div>
  );
}
