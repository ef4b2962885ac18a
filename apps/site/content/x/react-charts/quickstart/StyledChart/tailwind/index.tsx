import { LineChart } from '@mui/x-charts/LineChart';
import { formatCompactUsd } from '../../../../_data/format';
import { monthlySales } from '../../../../_data/sales';

const frame = [
  'h-[300px] w-full rounded-2xl bg-violet-50 dark:bg-violet-950/40',
  '[&_.MuiLineElement-root]:stroke-4!',
  '[&_.MuiChartsGrid-line]:[stroke-dasharray:4_4]',
].join(' ');

export default function StyledChart() {
  return (
    <div className={frame}>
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
    </div>
  );
}
