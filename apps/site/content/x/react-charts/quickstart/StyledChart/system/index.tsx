import Box from '@mui/material/Box';
import { LineChart } from '@mui/x-charts/LineChart';
import { formatCompactUsd } from '../../../../_data/format';
import { monthlySales } from '../../../../_data/sales';

export default function StyledChart() {
  return (
    <Box
      sx={(theme) => ({
        height: 300,
        width: '100%',
        borderRadius: 4,
        bgcolor: '#f5f3ff',
        ...theme.applyStyles('dark', { bgcolor: '#2e106566' }),
        '& .MuiLineElement-root': { strokeWidth: 4 },
        '& .MuiChartsGrid-line': { strokeDasharray: '4 4' },
      })}
    >
      <LineChart
        aria-label="Monthly costs"
        dataset={monthlySales}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ width: 56, valueFormatter: formatCompactUsd }]}
        series={[
          {
            dataKey: 'costs',
            label: 'Costs',
            color: '#8b5cf6',
            showMark: false,
          },
        ]}
        grid={{ horizontal: true }}
        margin={{ left: 8 }}
      />
    </Box>
  );
}
