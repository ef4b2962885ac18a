import * as React from 'react';
import Slider from '@mui/material/Slider';
import Stack from '@mui/material/Stack';
import { useTheme } from '@mui/material/styles';
import { Gauge, gaugeClasses } from '@mui/x-charts/Gauge';

export default function CapacityGauge() {
  const [value, setValue] = React.useState(64);
  const { palette } = useTheme();
  const fill = value < 80 ? palette.success.main : palette.error.main;

  return (
    <Stack spacing={1} sx={{ width: 220 }}>
      <Gauge
        aria-label="Warehouse capacity"
        value={value}
        text={`${value}% full`}
        startAngle={-110}
        endAngle={110}
        height={160}
        sx={{
          [`& .${gaugeClasses.valueArc}`]: { fill },
          [`& .${gaugeClasses.valueText}`]: { fontSize: 24 },
        }}
      />
      <Slider
        aria-label="Space used"
        value={value}
        onChange={(_event, next) => setValue(next)}
      />
    </Stack>
  );
}
