import { BarChart } from '@mui/x-charts/BarChart';
import { ChartsReferenceLine } from '@mui/x-charts/ChartsReferenceLine';

const tasks = [
  { task: 'Lease', start: 0, weeks: 2 },
  { task: 'Fit-out', start: 2, weeks: 6 },
  { task: 'Hiring', start: 4, weeks: 5 },
  { task: 'Stocking', start: 8, weeks: 2 },
  { task: 'Training', start: 9, weeks: 3 },
];

export default function OpeningSchedule() {
  return (
    <div style={{ width: '100%' }}>
      <BarChart
        aria-label="Schedule for opening a store"
        layout="horizontal"
        dataset={tasks}
        series={[
          {
            dataKey: 'start',
            stack: 'plan',
            color: 'transparent',
            valueFormatter: () => null,
          },
          {
            dataKey: 'weeks',
            stack: 'plan',
            color: '#6366f1',
            valueFormatter: (weeks) => `${weeks} weeks`,
          },
        ]}
        xAxis={[{ label: 'Weeks from the start', tickMinStep: 1 }]}
        yAxis={[{ dataKey: 'task', width: 72 }]}
        grid={{ vertical: true }}
        height={280}
      >
        <ChartsReferenceLine x={5} label="Today" labelAlign="start" />
      </BarChart>
    </div>
  );
}
