import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { SparkLineChart } from '@mui/x-charts/SparkLineChart';
import { formatCompactUsd } from '../../_data/format';
import { channels, monthlySales, yearTotal } from '../../_data/sales';

export default function ChannelTrends() {
  return (
    <Stack spacing={1.5} sx={{ width: '100%', maxWidth: 400 }}>
      {channels.map(({ key, label }) => (
        <Stack
          key={key}
          direction="row"
          spacing={2}
          sx={{ alignItems: 'center' }}
        >
          <Typography sx={{ flex: 1 }}>{label}</Typography>
          <div>
            <SparkLineChart
              aria-label={`${label} revenue by month`}
              data={monthlySales.map((row) => row[key])}
              width={100}
              height={36}
            />
          </div>
          <Typography align="right" sx={{ width: 72, fontWeight: 600 }}>
            {formatCompactUsd(yearTotal(key))}
          </Typography>
        </Stack>
      ))}
    </Stack>
  );
}
