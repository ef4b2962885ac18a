import * as React from 'react';
import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import ToggleButton from '@mui/material/ToggleButton';
import ToggleButtonGroup from '@mui/material/ToggleButtonGroup';
import Typography from '@mui/material/Typography';
import { BarChart } from '@mui/x-charts/BarChart';
import { LineChart } from '@mui/x-charts/LineChart';
import { formatCompactUsd, formatUsd } from '../_data/format';
import { channels, monthlySales, yearTotal } from '../_data/sales';

const colors = { online: '#6366f1', stores: '#0d9488', wholesale: '#d97706' };

const series = channels.map(({ key, label }) => ({
  dataKey: key,
  label,
  color: colors[key],
  stack: 'revenue',
  valueFormatter: formatUsd,
}));

const areas = series.map((item) => ({ ...item, area: true, showMark: false }));
const revenue = channels.reduce((sum, { key }) => sum + yearTotal(key), 0);
const bareAxis = { disableLine: true, disableTicks: true };

const shared = {
  'aria-label': 'Monthly revenue by channel',
  dataset: monthlySales,
  yAxis: [
    { ...bareAxis, valueFormatter: formatCompactUsd, tickNumber: 4, width: 52 },
  ],
  grid: { horizontal: true },
  margin: { left: 0, right: 12, bottom: 0 },
  height: 260,
  hideLegend: true,
};

export default function RevenueCard() {
  const [view, setView] = React.useState('area');

  return (
    <Paper
      variant="outlined"
      sx={{ width: '100%', p: 2.5, borderRadius: 3, boxSizing: 'border-box' }}
    >
      <Box sx={{ display: 'flex', alignItems: 'start', gap: 1, mb: 1 }}>
        <Box sx={{ flex: 1 }}>
          <Typography variant="body2" color="textSecondary">
            Revenue for the year
          </Typography>
          <Typography sx={{ fontSize: 28, fontWeight: 600 }}>
            {formatUsd(revenue)}
          </Typography>
        </Box>
        <ToggleButtonGroup
          aria-label="Chart type"
          size="small"
          exclusive
          value={view}
          onChange={(_event, next: string | null) => setView(next ?? view)}
          sx={{ '& button': { px: 1.25, py: 0.5, textTransform: 'none' } }}
        >
          <ToggleButton value="area">Area</ToggleButton>
          <ToggleButton value="bars">Bars</ToggleButton>
        </ToggleButtonGroup>
      </Box>
      {view === 'area' ? (
        <LineChart
          {...shared}
          series={areas}
          xAxis={[{ ...bareAxis, dataKey: 'month', scaleType: 'point' }]}
          sx={{ '& .MuiAreaElement-root': { opacity: 0.25 } }}
        />
      ) : (
        <BarChart
          {...shared}
          series={series}
          xAxis={[{ ...bareAxis, dataKey: 'month' }]}
          borderRadius={5}
        />
      )}
      <Box sx={{ display: 'flex', gap: 2, mt: 2 }}>
        {channels.map(({ key, label }) => (
          <Box
            key={key}
            sx={{ flex: 1, pt: 1, borderTop: `3px solid ${colors[key]}` }}
          >
            <Typography variant="body2" color="textSecondary">
              {label}
            </Typography>
            <Typography sx={{ fontWeight: 600 }}>
              {formatCompactUsd(yearTotal(key))}
            </Typography>
          </Box>
        ))}
      </Box>
    </Paper>
  );
}
