import { BarPlot } from '@mui/x-charts/BarChart';
import { LinePlot, MarkPlot } from '@mui/x-charts/LineChart';
import { ChartsTooltip } from '@mui/x-charts/ChartsTooltip';
import { ChartsGrid } from '@mui/x-charts/ChartsGrid';
import { ChartContainer } from '@mui/x-charts/ChartContainer';
import { ChartsXAxis } from '@mui/x-charts/ChartsXAxis';
import { ChartsYAxis } from '@mui/x-charts/ChartsYAxis';
import { formatCompactUsd, formatUsd } from '../../_data/format';
import { monthlySales } from '../../_data/sales';

export default function BarsAndLine() {
  return (
    <div style={{ width: '100%' }}>
      <ChartContainer
        aria-label="Online revenue as bars, and costs as a line"
        dataset={monthlySales}
        series={[
          {
            type: 'bar',
            dataKey: 'online',
            label: 'Online revenue',
            valueFormatter: formatUsd,
          },
          {
            type: 'line',
            dataKey: 'costs',
            label: 'Costs',
            valueFormatter: formatUsd,
          },
        ]}
        xAxis={[{ dataKey: 'month', scaleType: 'band' }]}
        yAxis={[{ valueFormatter: formatCompactUsd, width: 56 }]}
        height={280}
      >
        <ChartsGrid horizontal />
        <BarPlot borderRadius={3} />
        <LinePlot />
        <MarkPlot />
        <ChartsXAxis />
        <ChartsYAxis />
        <ChartsTooltip />
      </ChartContainer>
    </div>
  );
}
