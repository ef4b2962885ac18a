import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { LinePlot } from '@mui/x-charts/LineChart';
import { ChartsLegend } from '@mui/x-charts/ChartsLegend';
import { ChartsTooltip } from '@mui/x-charts/ChartsTooltip';
import { ChartDataProvider } from '@mui/x-charts/ChartDataProvider';
import { ChartsSurface } from '@mui/x-charts/ChartsSurface';
import { ChartsXAxis } from '@mui/x-charts/ChartsXAxis';
import { ChartsYAxis } from '@mui/x-charts/ChartsYAxis';
import { ChartsAxisHighlight } from '@mui/x-charts/ChartsAxisHighlight';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { channels, monthlySales } from '../../_data/sales';

export default function ChartCard() {
  return (
    <Paper variant="outlined" sx={{ width: '100%', py: 2 }}>
      <ChartDataProvider
        dataset={monthlySales}
        series={channels.map(({ key, label }) => ({
          type: 'line',
          dataKey: key,
          label,
          valueFormatter: formatUsd,
        }))}
        xAxis={[{ dataKey: 'month', scaleType: 'point' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 56 }]}
        height={240}
      >
        <Stack
          direction="row"
          sx={{
            px: 2,
            flexWrap: 'wrap',
            alignItems: 'center',
            justifyContent: 'space-between',
          }}
        >
          <Typography sx={{ fontWeight: 600 }}>Revenue</Typography>
          <ChartsLegend direction="horizontal" />
        </Stack>
        <ChartsSurface aria-label="Monthly revenue by channel">
          <LinePlot />
          <ChartsXAxis />
          <ChartsYAxis />
          <ChartsAxisHighlight x="line" />
        </ChartsSurface>
        <ChartsTooltip />
      </ChartDataProvider>
    </Paper>
  );
}
