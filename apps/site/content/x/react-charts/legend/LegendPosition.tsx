import * as React from 'react';
import FormControlLabel from '@mui/material/FormControlLabel';
import Switch from '@mui/material/Switch';
import { BarChart } from '@mui/x-charts/BarChart';
import { formatCompactUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

export default function LegendPosition() {
  const [beside, setBeside] = React.useState(false);

  return (
    <div style={{ width: '100%' }}>
      <FormControlLabel
        label="Beside the chart"
        control={
          <Switch
            checked={beside}
            onChange={(_event, checked) => setBeside(checked)}
          />
        }
      />
      <BarChart
        aria-label="Revenue by channel"
        dataset={monthlySales.slice(0, 3)}
        series={channels.map(({ key, label }) => ({
          dataKey: key,
          label,
          labelMarkType: 'circle',
        }))}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 52 }]}
        slotProps={{
          legend: beside
            ? {
                direction: 'vertical',
                position: { vertical: 'middle', horizontal: 'end' },
              }
            : {
                direction: 'horizontal',
                position: { vertical: 'bottom', horizontal: 'center' },
              },
        }}
        height={240}
      />
    </div>
  );
}
