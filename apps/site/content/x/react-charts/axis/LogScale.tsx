import * as React from 'react';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import { LineChart } from '@mui/x-charts/LineChart';

const customers = [12, 55, 240, 900, 4100, 17000, 68000];

export default function LogScale() {
  const [log, setLog] = React.useState(true);

  return (
    <div style={{ width: '100%' }}>
      <FormControlLabel
        label="Log scale"
        control={
          <Switch
            checked={log}
            onChange={(_event, checked) => setLog(checked)}
          />
        }
      />
      <LineChart
        aria-label="Customers by year"
        series={[{ data: customers }]}
        xAxis={[
          {
            data: customers.map((_, index) => `${2019 + index}`),
            scaleType: 'point',
          },
        ]}
        yAxis={[{ scaleType: log ? 'log' : 'linear', width: 64 }]}
        grid={{ horizontal: true }}
        height={260}
      />
    </div>
  );
}
