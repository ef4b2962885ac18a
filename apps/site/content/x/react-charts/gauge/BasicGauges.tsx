import Stack from '@mui/material/Stack';
import { Gauge } from '@mui/x-charts/Gauge';

export default function BasicGauges() {
  return (
    <Stack
      direction="row"
      useFlexGap
      spacing={2}
      sx={{ flexWrap: 'wrap', justifyContent: 'center' }}
    >
      <Gauge
        aria-label="Orders packed, in percent"
        value={72}
        width={140}
        height={140}
      />
      <Gauge
        aria-label="Loading bays in use"
        value={5}
        valueMax={8}
        startAngle={-110}
        endAngle={110}
        cornerRadius="50%"
        text={({ value, valueMax }) => `${value} of ${valueMax}`}
        width={140}
        height={140}
      />
    </Stack>
  );
}
