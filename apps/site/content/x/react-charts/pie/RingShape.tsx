import * as React from 'react';
import Box from '@mui/material/Box';
import Slider from '@mui/material/Slider';
import Typography from '@mui/material/Typography';
import { PieChart } from '@mui/x-charts/PieChart';
import { formatUsd } from '../../_data/format';
import { channels, yearTotal } from '../../_data/sales';

const data = channels.map(({ key, label }) => ({
  label,
  value: yearTotal(key),
}));

export default function RingShape() {
  const [hole, setHole] = React.useState(55);

  return (
    <div style={{ width: '100%' }}>
      <PieChart
        aria-label="Revenue by channel"
        series={[
          {
            data,
            innerRadius: `${hole}%`,
            paddingAngle: 2,
            cornerRadius: 5,
            valueFormatter: ({ value }) => formatUsd(value),
          },
        ]}
        height={220}
      />
      <Box sx={{ maxWidth: 240, mx: 'auto', mt: 2 }}>
        <Typography variant="body2">Inner radius: {hole}%</Typography>
        <Slider
          aria-label="Inner radius"
          max={90}
          value={hole}
          onChange={(_event, value) => setHole(value)}
        />
      </Box>
    </div>
  );
}
