import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { SparkLineChart } from '@mui/x-charts/SparkLineChart';
import { formatDay } from '../../_data/format';
import { createTraffic } from '../../_data/traffic';

const days = createTraffic(21);
const dates = days.map((day) => formatDay(day.date));
const shared = { height: 64, showTooltip: true, showHighlight: true };

export default function TrafficCards() {
  return (
    <Stack
      direction={{ xs: 'column', sm: 'row' }}
      spacing={2}
      sx={{ width: '100%' }}
    >
      <Paper variant="outlined" sx={{ flex: 1, p: 2 }}>
        <Typography gutterBottom>Visits</Typography>
        <SparkLineChart
          {...shared}
          aria-label="Visits over three weeks"
          data={days.map((day) => day.visits)}
          xAxis={{ data: dates, scaleType: 'point' }}
          area
        />
      </Paper>
      <Paper variant="outlined" sx={{ flex: 1, p: 2 }}>
        <Typography gutterBottom>Orders</Typography>
        <SparkLineChart
          {...shared}
          aria-label="Orders over three weeks"
          data={days.map((day) => day.orders)}
          xAxis={{ data: dates, scaleType: 'band' }}
          plotType="bar"
          color="#0d9488"
        />
      </Paper>
    </Stack>
  );
}
