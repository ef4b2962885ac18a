import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { BarChart } from '@mui/x-charts/BarChart';
import {
  ChartsTooltipContainer,
  useAxesTooltip,
} from '@mui/x-charts/ChartsTooltip';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

function Total() {
  const axis = useAxesTooltip()?.[0];
  if (!axis) return null;
  const total = axis.seriesItems.reduce(
    (sum, item) => sum + Number(item.value),
    0,
  );

  return (
    <Paper sx={{ m: 1, px: 1.5, py: 1 }}>
      <Typography variant="body2">
        {axis.axisFormattedValue}, all channels
      </Typography>
      <Typography sx={{ fontWeight: 600 }}>{formatUsd(total)}</Typography>
    </Paper>
  );
}

function Tooltip() {
  return (
    <ChartsTooltipContainer trigger="axis">
      <Total />
    </ChartsTooltipContainer>
  );
}

export default function TotalTooltip() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Stacked revenue by channel"
        dataset={monthlySales.slice(0, 6)}
        series={channels.map(({ key, label }) => ({
          dataKey: key,
          label,
          stack: 'revenue',
        }))}
        xAxis={[{ dataKey: 'month' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 56 }]}
        slots={{ tooltip: Tooltip }}
        height={260}
      />
    </div>
  );
}
