import * as React from 'react';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import { LineChart } from '@mui/x-charts/LineChart';

export default function SensorGap() {
  const [connectNulls, setConnectNulls] = React.useState(false);

  return (
    <div style={{ width: '100%' }}>
      <FormControlLabel
        label="Connect the gap"
        control={
          <Switch
            checked={connectNulls}
            onChange={(_event, checked) => setConnectNulls(checked)}
          />
        }
      />
      <LineChart
        aria-label="Warehouse temperature by hour"
        series={[{ data: [14, 15, 17, null, null, 21, 20, 18], connectNulls }]}
        xAxis={[{ data: [6, 8, 10, 12, 14, 16, 18, 20], label: 'Hour' }]}
        yAxis={[{ label: '°C' }]}
        height={260}
      />
    </div>
  );
}
